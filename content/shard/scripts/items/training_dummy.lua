-- A double click strikes it with the weapon in hand, or with a fist.
local practice = require("common.skills.practice")
local skill_use = require("common.skill_use")

local SOUND = 0x3A4

training_dummy = skill_use.item(function(user, serial)
    local weapon = combat.weapon(user)
    local why = weapon.range > 1 and "Shoot at an archery butte instead."
        or not item.in_range(serial, user, 1) and "You must stand beside it."
        or skill_use.points(user, weapon.skill) >= practice.POINTS_MAX and "A dummy can teach you no more of that weapon."
        or practice.too_soon(user)
    if why then
        return why
    elseif not practice.try(user, weapon.skill, weapon.item and HumanAnimationType.AttackSlash1H or HumanAnimationType.Punch) then
        return "Your blow glances off."
    end
    item.play_sound(serial, SOUND)
    return "You strike the dummy squarely."
end)
