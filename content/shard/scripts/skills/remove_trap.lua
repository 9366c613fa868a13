-- Disarms the trap of a container. A failure leaves it armed.
local skill_use = require("common.skill_use")
local traps = require("common.traps")

---It is hopeless so many points under the trap's level, and certain as many above.
local SPREAD = 20
local SOUND = 0x241

remove_trap = skill_use.aimed({
    question = "Which trap do you want to disarm?",
    reach = 2,
    refusal = function(user, serial)
        if (item.owner(serial) or user) ~= user then
            return "You cannot get at that."
        elseif not ecs.has(serial, "trap") then
            return "That has no trap."
        elseif skill_use.points(user, "remove_trap") < ecs.get(serial, "trap", "level") - SPREAD then
            return "That trap is beyond your skill."
        end
    end,
    attempt = function(user, serial)
        local level = ecs.get(serial, "trap", "level")
        item.play_sound(serial, SOUND)
        if not skill.check(user, "remove_trap", level - SPREAD, level + SPREAD) then
            return "You fail to disarm the trap, but do not set it off."
        end
        traps.disarm(serial)
        return "You disarm the trap."
    end,
})
