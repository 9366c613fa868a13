local behaviour = require("common.behaviour")
local magery = require("common.magery")
local offer = require("common.resurrection").offer

resurrection = {}

---@type SpellHook
function resurrection.check(caster, target)
    if not mobile.is_dead(target.serial) then
        return "That one is not dead."
    elseif not behaviour.is_near(caster, target.serial, 1) then
        return "You must stand beside the ghost."
    elseif not magery.footing(mobile.location(target.serial), true) then
        return "There is no room for a body there."
    end
end

---@type SpellHook
function resurrection.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    offer(target.serial, caster, mobile.name(caster) .. " can bring you back to life.")
end
