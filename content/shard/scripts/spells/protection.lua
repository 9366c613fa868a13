local magery = require("common.magery")
local wards = require("magery.wards")

protection = { check = magery.living }

---@type SpellHook
function protection.cast(caster, target, info)
    wards.protect(caster, target.serial, info)
end
