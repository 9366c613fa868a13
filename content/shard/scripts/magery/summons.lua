-- Summoning and dispelling. The engine makes a summoned creature its caster's pet, and ends it on time.
local magery = require("common.magery")

local summons = {}

-- A caster whose Magery is the difficulty dispels the creature half the time, and always with so much more as its spread.
ecs.declare("binding", { difficulty = "number", spread = { type = "number", default = 20 } })

local SECONDS_A_POINT, LEAST_SECONDS = 4, 20
local SPIRIT_SECONDS = "1d40+79"
local NO_ROOM = "There is no room for it there."

---@param caster integer
---@param templates string[]
---@return string? refusal
local function lacks_slots(caster, templates)
    for _, template in ipairs(templates) do
        if mobile.is_player(caster) and pet.followers(caster) + pet.slots_of(template) > pet.max_followers() then
            return "You have too many followers to summon that."
        end
    end
end

---@param caster integer
---@param template string
---@param at Place
---@param seconds number
---@param info SpellInfo
---@param order string
local function call(caster, template, at, seconds, info, order)
    local creature = spell.summon(caster, template, at.map, at.x, at.y, at.z, seconds)
    if creature then
        pet.set_order(creature, order)
        effect.on(creature, EffectGraphicType.Smoke)
        magery.show_at(at, info)
    else
        mobile.message(caster, NO_ROOM)
    end
end

---The hooks of a spell that calls one of some creatures to guard its caster and take orders.
---@param templates string[]
---@return table
function summons.servant(templates)
    return {
        check = function(caster)
            return lacks_slots(caster, templates)
        end,
        cast = function(caster, _, info)
            local at = mobile.location(caster)
            local seconds = math.max(LEAST_SECONDS, SECONDS_A_POINT * magery.points(caster, "magery"))
            call(caster, templates[math.random(#templates)], world.spot_beside(at.map, at.x, at.y, at.z) or at, seconds, info, "guard")
        end,
    }
end

---The hooks of a spell that looses a creature at a place, where it picks its own prey.
---@param template string
---@return table
function summons.spirit(template)
    return {
        check = function(caster, target, info)
            return magery.not_in_town(caster, target, info) or lacks_slots(caster, { template }) or not magery.footing(target) and NO_ROOM or nil
        end,
        cast = function(caster, target, info)
            call(caster, template, magery.footing(target) or target, dice.roll(SPIRIT_SECONDS), info, "stay")
        end,
    }
end

---Who summoned a creature, if anyone did.
---@param serial integer
---@return integer?
function summons.summoner(serial)
    return npc.get_prop(serial, "summon.master")
end

---Sends a summoned creature away.
---@param serial integer
function summons.dismiss(serial)
    local at = npc.location(serial)
    effect.at(at.map, at.x, at.y, at.z, EffectGraphicType.Smoke)
    npc.delete(serial)
end

---Tries a caster's Magery against a summoned creature. Its own summoner never fails.
---@param caster integer
---@param serial integer
---@param info SpellInfo
function summons.try_dispel(caster, serial, info)
    local binding = ecs.get(serial, "binding") or { difficulty = 0, spread = 20 }
    local chance = 0.5 + (magery.points(caster, "magery") - binding.difficulty) / (2 * binding.spread)
    magery.show(caster, serial, info)
    if summons.summoner(serial) == caster or math.random() < chance then
        summons.dismiss(serial)
    else
        mobile.message(caster, "The creature holds against the spell.")
    end
end

return summons
