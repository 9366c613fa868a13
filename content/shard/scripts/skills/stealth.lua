-- Lets a hidden player walk some steps unseen. Armour makes it harder.
local skill_use = require("common.skill_use")

local HIDING_NEEDED = 30
local ARMOUR_MAX = 25
local POINTS_A_STEP = 5

---@param user integer
---@return string?
local function refusal(user)
    if not mobile.flags(user).hidden then
        return "You must hide first."
    elseif skill_use.points(user, "hiding") < HIDING_NEEDED then
        return ("It takes %d points of Hiding to move unseen."):format(HIDING_NEEDED)
    elseif mobile.is_mounted(user) then
        return "You cannot move unseen on a mount."
    elseif combat.armor_rating(user) > ARMOUR_MAX then
        return "Your armour is too loud."
    end
end

stealth = skill_use.direct(refusal, function(user)
    local noise = 2 * combat.armor_rating(user)
    if not skill.check(user, "stealth", noise - 20, noise + 80) then
        skill_use.reveal(user)
        return "You make a noise."
    end
    local steps = math.max(2, math.floor(skill_use.points(user, "stealth") / POINTS_A_STEP))
    mobile.set_stealth_steps(user, steps)
    return ("You can walk %d steps unseen."):format(steps)
end)
