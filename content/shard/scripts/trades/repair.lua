-- Mending a weapon or a piece of armour, by the craft that makes it. Each try costs it some of its greatest durability.
local recipes = require("trades.recipes")
local tiles = require("trades.tiles")
local work = require("trades.work")

local repair = {}

local LOST_BY_SUCCESS, LOST_BY_FAILURE = 1, 3
-- The skill that mends half the time rises from 0 for a scratch to this for a ruin, and so much more always does.
local HARDEST, SPREAD = 70, 25

---Whether a craft mends anything.
---@type table<string, boolean>
repair.CRAFTS = { blacksmithing = true, tailoring = true, carpentry = true, fletching = true, tinkering = true }

---@param mender integer
---@param tool integer
---@param serial integer
---@return string outcome
function repair.attempt(mender, tool, serial)
    local trade, durability = recipes.of_tool(tool), item.durability(serial)
    local recipe = durability and trade.by_item[item.template(serial)]
    if not durability then
        return "That does not wear out."
    elseif not recipe then
        return ("That is not mended by %s."):format(trade.name:lower())
    elseif not work.carries(mender, serial) then
        return "You must be carrying what you mend."
    elseif durability.hits >= durability.max then
        return "That needs no repair."
    elseif durability.max <= LOST_BY_FAILURE then
        return "That has been mended too often to bear it again."
    end
    local refusal = tiles.refusal(mender, recipe.needs) or work.commit(mender, {}, tool)
    if refusal then
        return refusal
    end

    mobile.play_sound(mender, trade.sound)
    local difficulty = HARDEST * (1 - durability.hits / durability.max)
    if skill.check(mender, trade.skill, difficulty - SPREAD, difficulty + SPREAD) then
        item.set_durability(serial, durability.max - LOST_BY_SUCCESS, durability.max - LOST_BY_SUCCESS)
        return "You repair it."
    end
    local max = durability.max - LOST_BY_FAILURE
    item.set_durability(serial, math.min(durability.hits, max), max)
    return "You fail to repair it, and leave it a little weaker."
end

return repair
