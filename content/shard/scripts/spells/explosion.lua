local damage = require("magery.damage")

explosion = {}

local BLOW = { dice = "1d22+22", element = "fire" }
local FUSE_SECONDS = 2.5

---@type SpellHook
function explosion.cast(caster, target, info)
    wait(FUSE_SECONDS)
    if mobile.location(target.serial) and not mobile.is_dead(target.serial) then
        damage.strike(caster, target.serial, info, BLOW)
    end
end
