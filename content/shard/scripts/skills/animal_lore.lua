-- Shows a page about a creature. Its own keeper needs no skill to read it.
local skill_use = require("common.skill_use")

local ROW_HEIGHT = 20

---@param serial integer
---@return string[][] rows each a heading and a value
local function facts_of(serial)
    local stats, ratings, lore = mobile.stats(serial), combat.ratings(serial), pet.lore(serial)
    local rows = {
        { "Hits", stats.hits .. " of " .. stats.hits_max },
        { "Stamina", stats.stamina .. " of " .. stats.stamina_max },
        { "Mana", stats.mana .. " of " .. stats.mana_max },
        { "Strength", stats.strength },
        { "Dexterity", stats.dexterity },
        { "Intelligence", stats.intelligence },
        { "Damage", ratings.damage_min .. " to " .. ratings.damage_max },
        { "Armour", ratings.armor },
        { "Taming", lore and ("needs %g points"):format(math.max(0, lore.min_skill)) or "cannot be tamed" },
    }
    if lore then
        rows[#rows + 1] = { "Eats", #lore.foods > 0 and table.concat(lore.foods, ", ") or "nothing" }
        rows[#rows + 1] = { "Follower slots", lore.slots }
    end
    if lore and lore.owner then
        rows[#rows + 1] = { "Loyalty", ("%d of %d%s"):format(lore.loyalty, world.rule("pets.loyalty_max"), lore.bonded and ", bonded" or "") }
    end
    return rows
end

---@param user integer
---@param serial integer
local function show(user, serial)
    local rows, g = facts_of(serial), gump.create("animal_lore", 250, 80)
    g:background({ gump = 9200, width = 340, height = 60 + ROW_HEIGHT * #rows })
    g:text({ x = 20, y = 15, text = mobile.name(serial) })
    for i, row in ipairs(rows) do
        g:text({ x = 20, y = 22 + ROW_HEIGHT * i, text = row[1] })
        g:text({ x = 140, y = 22 + ROW_HEIGHT * i, text = tostring(row[2]) })
    end
    gump.send(user, g)
end

animal_lore = skill_use.aimed({
    question = "Which creature do you want to study?",
    quiet = true,
    refusal = function(_, serial)
        return not skill_use.is_creature(serial) and "That is no creature." or nil
    end,
    attempt = function(user, serial)
        local kept = pet.order(serial)
        if not skill.check(user, "animal_lore", 0, 100) and not (kept and kept.owner == user) then
            return "Nothing that you know of it comes to mind."
        end
        show(user, serial)
    end,
})
