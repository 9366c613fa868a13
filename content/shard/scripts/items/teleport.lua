-- Sends whoever steps on it to one place. NPCs go only if its prop "creatures" is true.

local gates = require("common.gates")

teleport = {}

---@param pad integer
---@param player integer
function teleport.on_move_over(pad, player)
    gates.send(travel.by_teleporter, pad, player)
end

---@param pad integer
---@param creature integer
function teleport.on_npc_move_over(pad, creature)
    if tostring(item.get_prop(pad, "creatures")) == "true" then
        gates.send(travel.by_teleporter, pad, creature)
    end
end
