local magery = require("common.magery")
local sides = require("magery.sides")
local wards = require("magery.wards")

arch_protection = {}

local RADIUS = 3

---@type SpellHook
function arch_protection.cast(caster, target, info)
    magery.show_at(target, info)
    for _, friend in ipairs(sides.near(caster, target, RADIUS, sides.is_friend)) do
        wards.protect(caster, friend, info)
    end
end
