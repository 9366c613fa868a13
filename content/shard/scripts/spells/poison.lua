local damage = require("magery.damage")
local magery = require("common.magery")

poison = {}

---@type SpellHook
function poison.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    damage.jolt(target.serial)
    if not magery.resists(caster, target.serial, info.circle) then
        combat.poison(target.serial, damage.poison_level(caster), caster)
    end
end
