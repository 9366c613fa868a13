-- The double click of whatever has an edge.
local carving = require("trades.carving")
local gathering = require("trades.gathering")
local refining = require("trades.refining")
local tiles = require("trades.tiles")
local work = require("trades.work")

local cutting = {}

local OPTIONS = { question = "What do you want to cut?", reach = 2 }

---@param user integer
---@param tool integer
---@param edge "axe"|"blade"|"scissors"
---@param picked table
---@return string? outcome
local function cut(user, tool, edge, picked)
    if edge ~= "scissors" and tiles.source("wood", picked) then
        if edge == "axe" then
            return gathering.start(user, tool, "wood", picked)
        end
        return "It takes an axe to cut wood."
    elseif picked.kind == "object" then
        local conversion = refining.find(picked.serial, function(with) return with == edge or with == "blade" and edge == "axe" end)
        if conversion then
            return refining.convert(user, picked.serial, conversion)
        elseif edge ~= "scissors" or mobile.template(picked.serial) then
            return carving.cut(user, picked.serial) or "Nothing would come of cutting that."
        end
    end
    return "Nothing would come of cutting that."
end

---The on_use of a kind of edge, as the conversions of data/crafts/resources.toml name it. An axe does what a blade does.
---@param edge "axe"|"blade"|"scissors"
---@return fun(tool: integer, user: integer): boolean
function cutting.tool(edge)
    return function(tool, user)
        return work.aim(user, tool, OPTIONS, function(picked) return cut(user, tool, edge, picked) end)
    end
end

return cutting
