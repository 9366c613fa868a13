-- A double click drinks it all, which stills thirst.
local diet = require("common.diet")
local skill_use = require("common.skill_use")

local FILL = 5
local DRINKING_SOUND = 0x030

drink = skill_use.item(function(drinker, serial)
    local name = item.name(serial)
    local refusal = diet.consume(drinker, serial, diet.THIRST, FILL)
    if refusal then
        return refusal
    end
    mobile.play_sound(drinker, DRINKING_SOUND)
    return ("You empty the %s."):format(name)
end)
