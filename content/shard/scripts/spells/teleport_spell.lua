-- A jump within sight is a move in a fight and no journey, so only the regions judge it, and not the travel rule.
local magery = require("common.magery")
local runes = require("magery.runes")

teleport_spell = {}

---@type SpellHook
function teleport_spell.check(caster, target)
    local to = magery.footing(target)
    if not to then
        return "You cannot stand there."
    end
    return runes.burden(caster) or runes.barred("teleport", mobile.location(caster), to, boat.of(caster))
end

---@type SpellHook
function teleport_spell.cast(caster, target, info)
    local to = magery.footing(target) or target
    magery.show_at(mobile.location(caster), info)
    mobile.teleport(caster, to.x, to.y, to.z)
    magery.show_at(to, info)
end
