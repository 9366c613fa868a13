-- Hides a mobile until the time is up, or it does anything that ends hiding.
local magery = require("common.magery")

invisibility = { check = magery.living }

effect.declare("invisibility", {
    icon = "invisibility",
    title = "Invisibility",
    on_end = function(serial, _, reason)
        if reason ~= "death" and not effect.remaining(serial, "invisibility") then
            mobile.set_hidden(serial, false)
        end
    end,
})

-- Once it is seen the spell is over, and must not end a later hiding.
ecs.system({
    with = { "invisibility", "mobile", "position" },
    every = 0.5,
    run = function(serial, _, state)
        if not state.hidden then
            effect.remove(serial, "invisibility")
        end
    end,
})

---@type SpellHook
function invisibility.cast(caster, target, info)
    local serial, seconds = target.serial, magery.duration(caster)
    magery.show_at(mobile.location(serial), info)
    if effect.apply(serial, "invisibility", seconds) or effect.renew(serial, "invisibility", seconds) then
        combat.stop(serial)
        mobile.set_war_mode(serial, false)
        mobile.set_hidden(serial, true)
    end
end
