local magery = require("common.magery")
local mending = require("magery.mending")

cure = { check = magery.living }

---@type SpellHook
function cure.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    mending.try_cure(caster, target.serial)
end
