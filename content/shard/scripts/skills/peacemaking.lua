-- Calms one mobile for a while or, aimed at the bard, everyone near for a moment. A wound ends the calm.
local music = require("common.skills.music")
local skill_use = require("common.skill_use")

local SECONDS_MIN, SECONDS_A_POINT = 10, 0.3
---For a crowd, and for any player.
local BRIEF_SECONDS = 4
local CROWD_DIFFICULTY = 50

---@param bard integer
---@return string
local function calm_crowd(bard)
    local calmed = 0
    for _, other in ipairs(skill_use.mobiles_near(mobile.location(bard), music.RANGE)) do
        if other ~= bard and combat.target(other) and not music.deaf(other) then
            combat.calm(other, BRIEF_SECONDS)
            mobile.message(other, "Music makes you forget your fight.")
            calmed = calmed + 1
        end
    end
    return calmed > 0 and "The fighting stops." or "You play well, but nobody near is fighting."
end

---@param bard integer
---@param listener integer
---@return string
local function calm_one(bard, listener)
    local seconds = SECONDS_MIN + SECONDS_A_POINT * skill_use.points(bard, "peacemaking")
    combat.calm(listener, mobile.is_player(listener) and BRIEF_SECONDS or seconds)
    mobile.message(listener, "Music makes you forget your fight.")
    return ("You calm %s."):format(mobile.name(listener))
end

peacemaking = skill_use.aimed({
    question = "Whom do you want to calm? Point at yourself for everyone near.",
    reach = music.RANGE,
    unready = music.unready,
    refusal = function(user, serial)
        if serial ~= user then
            return music.deaf(serial) or combat.is_calm(serial) and "They are calm already." or nil
        end
    end,
    attempt = function(user, serial)
        local failure = music.perform(user, "peacemaking", serial == user and CROWD_DIFFICULTY or music.difficulty(serial))
        if failure then
            return failure
        end
        combat.stop(user)
        return serial == user and calm_crowd(user) or calm_one(user, serial)
    end,
})
