-- A temporary gate to one place, entered by a step or a double click.

local gates = require("common.gates")

moongate = {}

---@param gate integer
---@param player integer
---@return boolean
function moongate.on_use(gate, player)
    gates.send(travel.by_gate, gate, player)
    return true
end

moongate.on_move_over = moongate.on_use

---@param gate integer
---@param name string
function moongate.on_timer(gate, name)
    if name == "close" then
        item.delete(gate)
    end
end
