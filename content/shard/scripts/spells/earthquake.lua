-- Takes a share of the present hits of each foe round the caster.
local magery = require("common.magery")
local sides = require("magery.sides")

earthquake = { check = magery.not_in_town }

local SHARE, LEAST, MOST = 0.6, 10, 75

---@type SpellHook
function earthquake.cast(caster, _, info)
    local at = mobile.location(caster)
    magery.show_at(at, info)
    for _, victim in ipairs(sides.near(caster, at, 1 + math.floor(magery.points(caster, "magery") / 15), sides.is_foe)) do
        local hits = mobile.stats(victim).hits
        combat.damage(victim, math.max(LEAST, math.min(math.floor(hits * SHARE), MOST)), caster)
    end
end
