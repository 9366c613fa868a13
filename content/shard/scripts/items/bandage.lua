-- Tying a bandage takes some seconds, in which the healer must stay near. common/skills/first_aid.lua has what it does.
local first_aid = require("common.skills.first_aid")
local skill_use = require("common.skill_use")

local RAISING_SECONDS = 5

---@param healer integer
---@param patient integer
---@return number
local function seconds_for(healer, patient)
    local dexterity = math.min(mobile.stats(healer).dexterity, 120)
    if healer == patient then
        return 16 - dexterity * 0.06
    end
    return 5 - dexterity * 0.02 + (first_aid.is_dead(patient) and RAISING_SECONDS or 0)
end

effect.declare("bandaging", {
    fields = { patient = "serial", slips = "integer" },
    icon = "renewal",
    title = "Bandaging",
    on_end = function(healer, work, reason)
        if reason == "expired" and not mobile.is_dead(healer) then
            first_aid.finish(healer, work.patient, work.slips)
        else
            mobile.message(healer, "You could not finish the bandage.")
        end
    end,
})

events.on("mobile_damaged", function(wound)
    local slips = ecs.get(wound.serial, "bandaging", "slips")
    if slips and wound.attacker and wound.element ~= "poison" then
        ecs.set(wound.serial, "bandaging", "slips", slips + 1)
        mobile.message(wound.serial, "Your fingers slip!")
    end
end, { component = "bandaging" })

bandage = skill_use.tool({
    question = "Whom do you want to bandage?",
    reach = first_aid.REACH,
    intent = "helpful",
    unready = function(user)
        return ecs.has(user, "bandaging") and "You are still tying a bandage." or nil
    end,
    refusal = first_aid.refusal,
    attempt = function(user, patient, roll)
        if not item.consume(roll) then
            return "Put the bandages down first."
        end
        combat.aid(user, patient)
        effect.apply(user, "bandaging", seconds_for(user, patient), { patient = patient })
        return "You begin to tie the bandage."
    end,
})
