-- A double click on another's backpack, or on a bag in it, looks inside. To fail and be noticed is a crime.
local behaviour = require("common.behaviour")
local skill_use = require("common.skill_use")
local thievery = require("common.skills.thievery")

local KARMA = -4

snooping = skill_use.advice("Stand beside someone, and double-click the backpack on their paperdoll.")

---@param user integer
---@param owner integer
---@param container integer
function snooping.on_snoop(user, owner, container)
    if not behaviour.is_near(user, owner, 1) then
        mobile.message(user, "You must stand beside them.")
        return
    elseif not skill_use.is_mortal(owner) then
        mobile.message(user, "You cannot look into that.")
        return
    end
    local noticed = math.random(100) > skill_use.points(user, "snooping")
    local opened = skill.check(user, "snooping", 0, 100) and item.show_contents(container, user)
    mobile.award_karma(user, KARMA)
    skill_use.tell(user, not opened and "You fail to look inside." or nil)
    if noticed then
        thievery.expose(user, owner, "snoop on")
    end
    if noticed and not opened then
        thievery.answer_for(user, owner)
    end
end
