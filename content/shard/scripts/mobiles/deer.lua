-- A shy creature grazes, and runs from a player who comes close.
local behaviour = require("common.behaviour")
local creature = require("common.creature")

local FLIGHT_RANGE = 5

---@param serial integer
local function graze(serial)
    local player = npc.players_in_sight(serial, FLIGHT_RANGE, 1)[1]
    if player then
        creature.run_from(serial, player)
    else
        behaviour.rest(serial, FLIGHT_RANGE)
    end
end

deer = creature.hooks({ idle = graze })
