-- A double click eats one, which stills hunger and gives back a little stamina.

food = {}

local FILL, FULL, STAMINA = 3, 20, 5
local EATING_SOUND = 0x03A

---@param serial integer
---@param eater integer
---@return boolean
function food.on_use(serial, eater)
    local name = item.name(serial)
    if item.consume(serial) then
        mobile.set_hunger(eater, math.min(mobile.hunger(eater) + FILL, FULL))
        mobile.set_stats(eater, { stamina = mobile.stats(eater).stamina + STAMINA })
        mobile.play_sound(eater, EATING_SOUND)
        mobile.message(eater, ("You eat the %s."):format(name))
    end
    return true
end
