-- It is at its strongest from the next tile.
local behaviour = require("common.behaviour")
local damage = require("magery.damage")

harm = {}

local BLOW = { dice = "1d15", element = "cold" }

---@type SpellHook
function harm.cast(caster, target, info)
    local tiles = behaviour.distance(info.reflector or caster, target.serial)
    damage.strike(caster, target.serial, info, BLOW, tiles > 2 and 0.25 or tiles == 2 and 0.5 or 1)
end
