local magery = require("common.magery")
local traps = require("common.traps")

magic_trap = {}

---@type SpellHook
function magic_trap.check(_, target)
    if not traps.is_box(target.serial) then
        return "Only a chest, a box or a crate takes a trap."
    elseif ecs.has(target.serial, "trap") then
        return "It has a trap already."
    end
end

---@type SpellHook
function magic_trap.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    traps.arm(target.serial, { kind = "magic", power = 1 + math.floor(magery.points(caster, "magery") / 10), level = 0, owner = caster })
end
