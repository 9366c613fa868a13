-- A double click drinks one, or throws it. One that would do nothing is kept. common/potions.lua has what each does.
local explosives = require("common.explosives")
local potions = require("common.potions")
local skill_use = require("common.skill_use")

local DRINKING_SOUND = 0x2D6

potion = skill_use.item(function(user, serial)
    local kind = potions.of(serial)
    local why = not kind and "Nobody knows what this potion does." or skill_use.lacks(user, serial) or kind.refusal and kind.refusal(user)
    if why then
        return why
    elseif kind.blast then
        return explosives.aim(user, serial)
    elseif not potions.empty(user, serial) then
        return "Put the potion down first."
    end
    skill_use.reveal(user)
    mobile.play_sound(user, DRINKING_SOUND)
    return kind.drink(user)
end)
