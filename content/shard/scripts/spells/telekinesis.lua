local magery = require("common.magery")

telekinesis = {}

---@type SpellHook
function telekinesis.check(caster, target)
    if not spell.can_use_from_afar(caster, target.serial) then
        return "The spell can do nothing with that."
    end
end

---@type SpellHook
function telekinesis.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    spell.use_from_afar(caster, target.serial)
end
