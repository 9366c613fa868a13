local magery = require("common.magery")

heal = {}

---@type SpellHook
function heal.check(_, target)
    if mobile.is_dead(target.serial) then
        return "The dead are past healing."
    end
end

---@type SpellHook
function heal.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    combat.heal(target.serial, math.floor(magery.points(caster, "magery") / 10) + dice.roll("1d5"))
end
