-- A trance, in which mana comes back faster. The engine ends it, and gives the skill's passive gain of mana.
local skill_use = require("common.skill_use")

local FACTOR = 2
local CHANCE_MIN = 0.25
local SOUND = 0xF9

---@param user integer
---@return string?
local function refusal(user)
    local stats = mobile.stats(user)
    if stats.mana >= stats.mana_max then
        return "Your mana is full."
    elseif combat.target(user) then
        return "You cannot meditate in a fight."
    elseif combat.weapon(user).item then
        return "You cannot meditate with a weapon in your hand."
    end
end

meditation = skill_use.direct(refusal, function(user)
    if not skill.try(user, "meditation", CHANCE_MIN + (1 - CHANCE_MIN) * skill_use.points(user, "meditation") / 100) then
        return "Your mind will not be still."
    end
    mobile.set_trance(user, FACTOR)
    mobile.play_sound(user, SOUND)
    return "You sink into a trance."
end)
