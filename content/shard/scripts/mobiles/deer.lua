-- A shy creature grazes, and runs from a player who comes close.
local behaviour = require("common.behaviour")

deer = {}

local FLIGHT_RANGE = 5

---The direction of a step, by the sign of its y and then of its x.
---@type table<integer, table<integer, DirectionType>>
local HEADINGS = {
    [-1] = { [-1] = DirectionType.NorthWest, [0] = DirectionType.North, [1] = DirectionType.NorthEast },
    [0] = { [-1] = DirectionType.West, [0] = DirectionType.North, [1] = DirectionType.East },
    [1] = { [-1] = DirectionType.SouthWest, [0] = DirectionType.South, [1] = DirectionType.SouthEast },
}

---The eighths of a turn to try, when the way straight on is blocked.
local SWERVES = { 0, 1, 7, 2, 6 }

---@param n integer
---@return integer
local function sign(n)
    return math.max(-1, math.min(1, n))
end

---@param serial integer
function deer.on_think(serial)
    local player = npc.players_in_sight(serial, FLIGHT_RANGE, 1)[1]
    if not player then
        return behaviour.idle(serial)
    end
    local here, threat = npc.location(serial), mobile.location(player)
    local away = HEADINGS[sign(here.y - threat.y)][sign(here.x - threat.x)]
    for _, swerve in ipairs(SWERVES) do
        if npc.step(serial, (away + swerve) % 8, true) then
            return
        end
    end
end
