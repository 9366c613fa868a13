-- What each potion does.
local potions = {}

local SECONDS_BETWEEN_HEALS = 10
local BONUS_SECONDS = 120
local NIGHT_SIGHT_LEVEL, NIGHT_SIGHT_SECONDS = 26, 20 * 60

---@class Potion
---@field does string as Taste Identification tells it
---@field refusal (fun(drinker: integer): string?)? why it would do nothing
---@field drink (fun(drinker: integer): string)? gives the outcome
---@field poison integer? the level of a poison
---@field blast string? the dice of one that is thrown

---@param roll string dice
---@return Potion
local function heal(roll)
    return {
        does = "heals wounds",
        refusal = function(drinker)
            local stats = mobile.stats(drinker)
            return stats.hits >= stats.hits_max and "You are not hurt."
                or mobile.poison_level(drinker) and "The poison must be cured first."
                or mobile.timer(drinker, "heal_potion") and "You must wait a little before another healing potion."
                or nil
        end,
        drink = function(drinker)
            mobile.start_timer(drinker, "heal_potion", SECONDS_BETWEEN_HEALS)
            return ("The potion heals %d hits."):format(combat.heal(drinker, dice.roll(roll)))
        end,
    }
end

---@param strongest integer the highest level that it cures
---@return Potion
local function cure(strongest)
    return {
        does = "cures poison",
        refusal = function(drinker)
            local level = mobile.poison_level(drinker)
            return not level and "You are not poisoned." or level > strongest and "This potion is too weak for that poison." or nil
        end,
        drink = function(drinker)
            combat.cure(drinker)
            return "You are cured of the poison."
        end,
    }
end

---@param share number of all the stamina
---@return Potion
local function refresh(share)
    return {
        does = "restores stamina",
        refusal = function(drinker)
            local stats = mobile.stats(drinker)
            return stats.stamina >= stats.stamina_max and "You are not tired." or nil
        end,
        drink = function(drinker)
            local stats = mobile.stats(drinker)
            mobile.set_stats(drinker, { stamina = stats.stamina + math.ceil(stats.stamina_max * share) })
            return "You feel refreshed."
        end,
    }
end

---@param stat string
---@param amount integer
---@return Potion
local function bonus(stat, amount)
    return {
        does = "raises " .. stat,
        refusal = function(drinker)
            return effect.remaining(drinker, stat .. "_bonus") and ("Your %s is raised already."):format(stat) or nil
        end,
        drink = function(drinker)
            mobile.add_stat_bonus(drinker, stat, amount, BONUS_SECONDS)
            return ("Your %s rises by %d."):format(stat, amount)
        end,
    }
end

---@param level integer
---@return Potion
local function poison(level)
    return {
        does = "is poison",
        poison = level,
        drink = function(drinker)
            mobile.poison(drinker, level)
            return "That was poison!"
        end,
    }
end

---@param roll string dice
---@return Potion
local function explosion(roll)
    return { does = "explodes when it is thrown", blast = roll }
end

---By template.
---@type table<string, Potion>
local POTIONS = {
    lesser_heal_potion = heal("1d8+5"),
    heal_potion = heal("1d11+11"),
    greater_heal_potion = heal("1d11+19"),
    lesser_cure_potion = cure(2),
    cure_potion = cure(3),
    greater_cure_potion = cure(4),
    refresh_potion = refresh(0.25),
    total_refresh_potion = refresh(1),
    strength_potion = bonus("strength", 10),
    greater_strength_potion = bonus("strength", 20),
    agility_potion = bonus("dexterity", 10),
    greater_agility_potion = bonus("dexterity", 20),
    lesser_poison_potion = poison(0),
    poison_potion = poison(1),
    greater_poison_potion = poison(2),
    deadly_poison_potion = poison(3),
    lesser_explosion_potion = explosion("1d6+4"),
    explosion_potion = explosion("1d11+9"),
    greater_explosion_potion = explosion("1d16+14"),
    night_sight_potion = {
        does = "lets one see in the dark",
        refusal = function(drinker)
            return mobile.has_night_sight(drinker) and "You can see in the dark already." or nil
        end,
        drink = function(drinker)
            mobile.set_night_sight(drinker, NIGHT_SIGHT_LEVEL, NIGHT_SIGHT_SECONDS)
            return "You can see in the dark."
        end,
    },
}

---@param serial integer
---@return Potion?
function potions.of(serial)
    return POTIONS[item.template(serial)]
end

---Uses one up, and gives the user its bottle, or with no room drops it. False if it is being moved.
---@param user integer
---@param serial integer
---@return boolean
function potions.empty(user, serial)
    local used, at = item.consume(serial), mobile.location(user)
    if used and not item.give(user, "bottle", 1) and item.create("bottle", at.map, at.x, at.y, at.z) then
        mobile.message(user, "The empty bottle falls at your feet.")
    end
    return used
end

return potions
