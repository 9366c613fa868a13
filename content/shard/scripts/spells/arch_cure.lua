local magery = require("common.magery")
local mending = require("magery.mending")
local sides = require("magery.sides")

arch_cure = {}

local RADIUS = 2

---@type SpellHook
function arch_cure.cast(caster, target, info)
    magery.show_at(target, info)
    for _, friend in ipairs(sides.near(caster, target, RADIUS, sides.is_friend)) do
        mending.try_cure(caster, friend)
    end
end
