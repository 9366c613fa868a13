local magery = require("common.magery")
local sides = require("magery.sides")
local stats = require("magery.stats")

mass_curse = { check = magery.not_in_town }

local RADIUS = 2

---@type SpellHook
function mass_curse.cast(caster, target, info)
    magery.show_at(target, info)
    for _, victim in ipairs(sides.near(caster, target, RADIUS, sides.is_foe)) do
        combat.aggress(caster, victim)
        stats.lower(caster, victim, info, stats.ALL)
    end
end
