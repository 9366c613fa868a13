-- A double click eats one, which stills hunger and gives back a little stamina.
local diet = require("common.diet")
local skill_use = require("common.skill_use")

local FILL, STAMINA = 3, 5
local EATING_SOUND = 0x03A

food = skill_use.item(function(eater, serial)
    local name = item.name(serial)
    local refusal = diet.consume(eater, serial, diet.HUNGER, FILL)
    if refusal then
        return refusal
    end
    mobile.set_stats(eater, { stamina = mobile.stats(eater).stamina + STAMINA })
    mobile.play_sound(eater, EATING_SOUND)
    return ("You eat the %s."):format(name)
end)
