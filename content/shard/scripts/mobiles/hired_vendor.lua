-- A vendor that a player has hired. It never thinks, and so never leaves its place.

hired_vendor = {}

---@param serial integer
---@param giver integer
---@param gift integer
---@return boolean
function hired_vendor.on_drag_drop(serial, giver, gift)
    local taken, refusal = player_vendor.stock(serial, giver, gift)
    if refusal then
        mobile.message(giver, refusal)
    end
    return taken
end

---@param dealing { serial: integer, player: integer, item: integer? }
local function attend(dealing)
    require("common.stall").open(dealing.player, dealing.serial, dealing.item)
end

events.on("player_vendor_used", attend)
events.on("player_vendor_stocked", attend)
