-- A dog trots after the nearest player, as far as the edge of town.
local behaviour = require("common.behaviour")

local AT_HEEL = { sight = 10, leash = 24, gap = 2, running = true }

---@param serial integer
local function tag_along(serial)
    local player, state = behaviour.follow_nearest(serial, AT_HEEL)
    if not player then
        behaviour.rest(serial, AT_HEEL.sight)
    elseif state == "arrived" and behaviour.one_in(40) then
        npc.look_at(serial, player)
        npc.play_sound(serial, "idle")
    end
end

dog = require("common.creature").hooks({ idle = tag_along, leash = AT_HEEL.leash })
