-- A gate of the public network, whose destinations are in scripts/moongates/data.lua.

local dialog = require("gumps.moongates.public_moongate")

public_moongate = {}

---@param gate integer
---@param player integer
---@return boolean
function public_moongate.on_use(gate, player)
    dialog.open(player, gate)
    return true
end

if travel.opens_on_step() then
    public_moongate.on_move_over = public_moongate.on_use
end
