local magery = require("common.magery")

night_sight = { check = magery.living }

local BRIGHTEST = 30

---@type SpellHook
function night_sight.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    effect.remove(target.serial, "night_sight")
    mobile.set_night_sight(target.serial, BRIGHTEST, 60 * math.random(15, 25))
end
