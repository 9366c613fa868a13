local magery = require("common.magery")
local traps = require("common.traps")

magic_lock = {}

---@type SpellHook
function magic_lock.check(_, target)
    if not traps.is_box(target.serial) then
        return "Only a chest, a box or a crate can be locked so."
    elseif item.is_locked(target.serial) then
        return "It is locked already."
    end
end

---@type SpellHook
function magic_lock.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    item.set_locked(target.serial, true)
    item.set_prop(target.serial, "lock.magic", true)
    mobile.message(caster, "It is locked.")
end
