-- Ends one tile of a field, or one end of a gate that would close by itself.
local magery = require("common.magery")

dispel_field = {}

---@type SpellHook
function dispel_field.check(_, target)
    local is_gate = item.template(target.serial) == "moongate" and item.timer(target.serial, "close")
    if not is_gate and not ecs.has(target.serial, "magic_field") then
        return "That cannot be dispelled."
    end
end

---@type SpellHook
function dispel_field.cast(_, target, info)
    magery.show_at(item.location(target.serial), info)
    item.delete(target.serial)
end
