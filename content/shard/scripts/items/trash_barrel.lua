-- Whatever is in it three minutes after the last thing went in is deleted.

trash_barrel = {}

local SECONDS = 180

---@param container integer
local function empty(container)
    for _, thing in ipairs(item.contents(container)) do
        empty(thing)
        item.delete(thing)
    end
end

---@param barrel integer
---@param player integer
---@return boolean
function trash_barrel.can_insert(barrel, player)
    if not house.kept(barrel) then
        mobile.message(player, "A trash barrel works only while it is locked down.")
        return false
    end
    item.start_timer(barrel, "empty", SECONDS)
    mobile.message(player, "The barrel will be emptied in three minutes.")
    return true
end

---One that has been released spares what it holds: it may be in a crate by now, or have been sold.
---@param barrel integer
function trash_barrel.on_timer(barrel)
    if house.kept(barrel) then
        empty(barrel)
    end
end
