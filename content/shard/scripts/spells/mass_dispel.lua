-- Takes the summoned creatures of the caster's foes, and the caster's own.
local magery = require("common.magery")
local sides = require("magery.sides")
local summons = require("magery.summons")

mass_dispel = {}

local RADIUS = 8

---@param caster integer
---@param other integer
---@return boolean
local function is_prey(caster, other)
    local summoner = summons.summoner(other)
    return summoner ~= nil and (summoner == caster or sides.is_foe(caster, other))
end

---@type SpellHook
function mass_dispel.cast(caster, target, info)
    magery.show_at(target, info)
    for _, creature in ipairs(sides.near(caster, target, RADIUS, is_prey)) do
        combat.aggress(caster, creature)
        summons.try_dispel(caster, creature, info)
    end
end
