-- Venom and breath. A template gives them as components, such as components.venom = { level = 2 }.
local behaviour = require("common.behaviour")

local natural_weapons = {}

ecs.declare("venom", { level = "integer" })
ecs.declare("breath", { element = { type = "string", default = "fire" } })

local SECONDS_BETWEEN_BITES = 10
---A bite takes one time in so many.
local BITE_ODDS = 2
local SECONDS_BETWEEN_BREATHS = 20
local BREATH_RANGE = 8
local BREATH_SOUND = 0x227
---A breath does this share of the creature's present hits, within the two limits.
local BREATH_SHARE, BREATH_MIN, BREATH_MAX = 0.05, 3, 50

---@param serial integer
---@param target integer
local function bite(serial, target)
    local level = ecs.get(serial, "venom", "level")
    if
        level
        and npc.can_see(serial, target, 1)
        and behaviour.cooled_down(serial, "creature.next_bite", SECONDS_BETWEEN_BITES)
        and behaviour.one_in(BITE_ODDS)
    then
        combat.poison(target, level, serial)
    end
end

---Uses what the creature has against its target. True if it breathed, which takes the whole think.
---@param serial integer
---@param target integer
---@return boolean
function natural_weapons.try(serial, target)
    bite(serial, target)
    local element = ecs.get(serial, "breath", "element")
    if not element or mobile.flags(serial).frozen or not npc.can_see(serial, target, BREATH_RANGE) then
        return false
    elseif not behaviour.cooled_down(serial, "creature.next_breath", SECONDS_BETWEEN_BREATHS) then
        return false
    end
    local damage = math.floor(mobile.stats(serial).hits * BREATH_SHARE)
    npc.look_at(serial, target)
    npc.play_sound(serial, BREATH_SOUND)
    effect.moving(serial, target, EffectGraphicType.LargeFireball)
    combat.damage(target, math.max(BREATH_MIN, math.min(damage, BREATH_MAX)), serial, element)
    return true
end

return natural_weapons
