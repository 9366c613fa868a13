-- Opens any magic lock, and a lock that can be picked with four fifths of the Magery, less 4.
local magery = require("common.magery")
local traps = require("common.traps")

unlock = {}

---@type SpellHook
function unlock.check(caster, target)
    local box = target.serial
    local needed = item.get_prop(box, "lock.magic") and -math.huge or tonumber(item.get_prop(box, "lock.required") or "")
    if not item.is_locked(box) then
        return "That is not locked."
    elseif not traps.is_box(box) or not needed or needed > magery.points(caster, "magery") * 0.8 - 4 then
        return "That lock is beyond the spell."
    end
end

---@type SpellHook
function unlock.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    item.set_locked(target.serial, false)
    item.set_prop(target.serial, "lock.magic", nil)
    mobile.message(caster, "The lock gives way.")
end
