-- Wounds by half the gap between the victim's highest stat and its lowest.
local damage = require("magery.damage")

mind_blast = {}

local BLOW = { dice = "1", element = "cold", resisted = 0.5 }
local MOST = 45

---@type SpellHook
function mind_blast.cast(caster, target, info)
    local stats = mobile.stats(target.serial)
    local gap = math.max(stats.strength, stats.dexterity, stats.intelligence) - math.min(stats.strength, stats.dexterity, stats.intelligence)
    damage.strike(caster, target.serial, info, BLOW, math.min(gap / 2, MOST))
end
