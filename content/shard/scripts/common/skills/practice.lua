-- What training dummies and archery buttes share: they teach the beginnings of a weapon's skill.
local behaviour = require("common.behaviour")
local skill_use = require("common.skill_use")

local practice = { POINTS_MAX = 25 }

local SECONDS_BETWEEN_TRIES = 2

---@param user integer
---@return string?
function practice.too_soon(user)
    return not behaviour.cooled_down(user, "practice.next_try", SECONDS_BETWEEN_TRIES) and "You must wait a moment." or nil
end

---@param user integer
---@param name string the skill
---@param animation HumanAnimationType
---@return boolean hit
function practice.try(user, name, animation)
    skill_use.reveal(user)
    mobile.animate(user, mobile.is_mounted(user) and HumanAnimationType.MountedAttack or animation)
    return skill.check(user, name, -practice.POINTS_MAX, practice.POINTS_MAX)
end

return practice
