local summons = require("magery.summons")

dispel = {}

---@type SpellHook
function dispel.check(_, target)
    if not summons.summoner(target.serial) then
        return "Only a summoned creature can be dispelled."
    end
end

---@type SpellHook
function dispel.cast(caster, target, info)
    summons.try_dispel(caster, target.serial, info)
end
