-- The gate by Britain's moongate that leads to the arena, and the one that leads back.

local arena = require("common.arena")

arena_gate = {}

---@param gate integer
---@param player integer
---@return boolean
function arena_gate.on_use(gate, player)
    local joining = not arena.contains(item.location(gate))
    local team = arena.smaller_team()
    local to = joining and arena.base(team) or arena.entrance()
    travel.by_gate(player, gate, to.map, to.x, to.y, to.z, function(moved)
        if moved and joining then
            arena.join(player, team)
        end
    end)
    return true
end
