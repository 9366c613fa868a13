-- Turns the next harmful spell back on its caster.
local magery = require("common.magery")
local wards = require("magery.wards")

magic_reflection = {}

local SECONDS = 3600

local raise = wards.declare("magic_reflection", "Magic Reflection", { "magic.reflect" })

-- The engine uses up the prop, and the icon follows it.
ecs.system({
    with = { "magic_reflection", "position" },
    every = 1,
    run = function(serial)
        if not mobile.get_prop(serial, "magic.reflect") then
            effect.remove(serial, "magic_reflection")
        end
    end,
})

---@type SpellHook
function magic_reflection.cast(caster, _, info)
    magery.show(caster, caster, info)
    raise(caster, SECONDS, true)
end
