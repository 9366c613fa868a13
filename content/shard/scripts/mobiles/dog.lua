-- A dog trots after the nearest player, as far as the edge of town.
local behaviour = require("common.behaviour")

dog = {}

local AT_HEEL = { sight = 10, leash = 24, gap = 2, running = true }

---@param serial integer
function dog.on_think(serial)
    local player, state = behaviour.follow_nearest(serial, AT_HEEL)
    if not player then
        behaviour.idle(serial)
    elseif state == "arrived" and behaviour.one_in(40) then
        npc.look_at(serial, player)
        npc.play_sound(serial, "idle")
    end
end
