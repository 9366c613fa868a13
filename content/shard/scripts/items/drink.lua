-- A double click drinks it all, which stills thirst.

drink = {}

local FILL, FULL = 5, 20
local DRINKING_SOUND = 0x030

---@param serial integer
---@param drinker integer
---@return boolean
function drink.on_use(serial, drinker)
    local name = item.name(serial)
    if item.consume(serial) then
        mobile.set_thirst(drinker, math.min(mobile.thirst(drinker) + FILL, FULL))
        mobile.play_sound(drinker, DRINKING_SOUND)
        mobile.message(drinker, ("You empty the %s."):format(name))
    end
    return true
end
