-- Returns a share of each blow from the next tile: see reactive_percent in moonstone.toml.
local magery = require("common.magery")
local wards = require("magery.wards")

reactive_armor = { check = magery.living }

local raise = wards.declare("reactive_armor", "Reactive Armor", { "magic.reactive_until" })

---@type SpellHook
function reactive_armor.cast(caster, target, info)
    local seconds = 25 + math.floor(magery.points(caster, "magery") / 2)
    magery.show(caster, target.serial, info)
    raise(target.serial, seconds, world.now() + seconds)
end
