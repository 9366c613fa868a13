-- A double click refines a material at a forge, a spinning wheel or a loom, or else says what it is for.
local refining = require("trades.refining")
local tiles = require("trades.tiles")

material = {}

local TOOLS = { axe = "an axe", blade = "a blade", scissors = "scissors" }

---@param pile integer
---@param user integer
---@return boolean
function material.on_use(pile, user)
    local at_station = refining.find(pile, tiles.is_station)
    local by_tool = refining.find(pile, function(with) return TOOLS[with] ~= nil end)
    if at_station then
        mobile.message(user, refining.convert(user, pile, at_station))
    elseif by_tool then
        mobile.message(user, ("That can be cut with %s."):format(TOOLS[by_tool.with]))
    else
        mobile.message(user, "That is a crafter's material. Use a craft's tool to make something of it.")
    end
    return true
end
