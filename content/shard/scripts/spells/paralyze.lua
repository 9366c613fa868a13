local damage = require("magery.damage")
local magery = require("common.magery")

paralyze = {}

---@type SpellHook
function paralyze.check(_, target)
    if mobile.flags(target.serial).frozen then
        return "That one is held fast already."
    end
end

---@type SpellHook
function paralyze.cast(caster, target, info)
    local share = magery.resists(caster, target.serial, info.circle) and 0.75 or 1
    magery.show(caster, target.serial, info)
    spell.disturb(target.serial)
    mobile.paralyze(target.serial, damage.paralysis_seconds(caster) * share)
end
