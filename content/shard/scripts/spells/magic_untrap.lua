local magery = require("common.magery")
local traps = require("common.traps")

magic_untrap = {}

---@type SpellHook
function magic_untrap.check(_, target)
    if ecs.get(target.serial, "trap", "kind") ~= "magic" then
        return "There is no magic trap on that."
    end
end

---@type SpellHook
function magic_untrap.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    traps.disarm(target.serial)
    mobile.message(caster, "The trap fades.")
end
