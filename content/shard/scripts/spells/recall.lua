local magery = require("common.magery")
local runes = require("magery.runes")

recall = {}

---@type SpellHook
function recall.check(caster, target)
    return runes.refusal(caster, target.serial, "recall") or runes.burden(caster)
end

---@type SpellHook
function recall.cast(caster, target, info)
    local from, to = mobile.location(caster), runes.destination(target.serial)
    travel.send(caster, to.map, to.x, to.y, to.z, function(moved)
        if moved then
            magery.show_at(from, info)
            magery.show_at(to, info)
        end
    end)
end
