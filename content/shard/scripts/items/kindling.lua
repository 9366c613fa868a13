-- Camping lights a campfire beside the player, which cooks and can be rested by until it burns out.
local behaviour = require("common.behaviour")
local skill_use = require("common.skill_use")

local SECONDS_MIN, SECONDS_A_POINT = 90, 2
local SECONDS_BETWEEN_TRIES = 2
local SOUND = 0x208

timer.on("campfire_out", function(fire)
    item.delete(fire)
end)

kindling = skill_use.item(function(user, serial)
    local at = mobile.location(user)
    local spot = world.spot_beside(at.map, at.x, at.y, at.z)
    local why = not item.in_range(serial, user, 2) and skill_use.lacks(user, serial)
    if why then
        return why
    elseif house.kept(serial) then
        return "That is locked down."
    elseif not spot then
        return "There is no room for a fire here."
    elseif not behaviour.cooled_down(user, "camping.next_try", SECONDS_BETWEEN_TRIES) then
        return "You must wait a moment to try again."
    end
    skill_use.reveal(user)
    if not skill.check(user, "camping", -25, 100) then
        return "The kindling does not catch."
    end
    local fire = item.create("campfire", spot.map, spot.x, spot.y, spot.z)
    if not fire then
        return "There is no room for a fire here."
    end
    item.consume(serial)
    item.start_timer(fire, "campfire_out", SECONDS_MIN + SECONDS_A_POINT * skill_use.points(user, "camping"))
    item.play_sound(fire, SOUND)
    return "You light a campfire."
end)
