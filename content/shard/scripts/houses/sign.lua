-- The menu of a house's sign. It offers each player what that player's rank allows, and staff everything.
local orders = require("houses.orders")
local panel = require("common.panel")

local sign = {}

local HOUR, DAY = 3600, 24 * 3600

---The list of those who have a rank, with a button to add one and to strike each off.
---@param title string
---@param rank string
---@param add Order
---@return Order
local function roll(title, rank, add)
    local function show(home, player)
        local function row(person)
            return { label = "Strike off " .. person.name, on_click = function()
                if house.rank(home, person.serial) == rank then -- someone else may have changed it meanwhile
                    panel.report(player, person.name .. " is struck off.", house.set_rank(home, player, person.serial, "stranger"))
                end
                show(home, player)
            end }
        end
        panel.show(player, {
            id = "house",
            title = title,
            list = { entries = house.people(home, rank), row = row },
            buttons = { { label = "Add someone", on_click = function() add(home, player) end } },
        })
    end
    return show
end

---@type { label: string, rank: string, order: Order, only: (fun(info: table, rank: string): boolean)? }[]
local ENTRIES = {
    { label = "Co-owners", rank = "owner", order = roll("Co-owners", "co_owner", orders.add_co_owner) },
    { label = "Friends", rank = "co_owner", order = roll("Friends", "friend", orders.add_friend) },
    { label = "Bans", rank = "friend", order = roll("Bans", "banned", orders.ban) },
    { label = "Put someone out", rank = "friend", order = orders.eject },
    { label = "Lock a thing down", rank = "co_owner", order = orders.lock_down },
    { label = "Secure a container", rank = "co_owner", order = orders.secure },
    { label = "Release a thing", rank = "co_owner", order = orders.release },
    { label = "Rename the house", rank = "co_owner", order = orders.rename },
    { label = "Cut a key", rank = "co_owner", order = orders.cut_key },
    { label = "Change the locks", rank = "owner", order = orders.change_locks },
    { label = "Make it public", rank = "owner", order = orders.make_public, only = function(info) return not info.public end },
    { label = "Make it private", rank = "owner", order = orders.make_private, only = function(info) return info.public end },
    { label = "Trade the house", rank = "owner", order = orders.trade, only = function(_, rank) return rank == "owner" end },
    { label = "Demolish the house", rank = "owner", order = orders.demolish },
    { label = "Give up your rank", rank = "friend", order = orders.leave, only = function(_, rank) return rank == "friend" or rank == "co_owner" end },
}

---@param decays_at integer?
---@return string
local function condition(decays_at)
    if not decays_at then
        return "It does not decay."
    end
    local left = decays_at - world.now()
    local span = left > 2 * DAY and math.ceil(left / DAY) .. " days" or left > HOUR and math.ceil(left / HOUR) .. " hours" or "an hour"
    return ("Unvisited, it falls down within %s."):format(span)
end

---@param home integer
---@param player integer
function sign.show(home, player)
    local info, rank = house.info(home), house.rank(home, player)
    if not info then
        return
    end
    local lines = { ("Owner: %s. It is %s."):format(info.owner_name or "nobody living", info.public and "public" or "private"), condition(info.decays_at) }
    if house.has_rank(home, player, "friend") then
        lines[#lines + 1] = ("Locked down: %d of %d. Secure: %d of %d."):format(info.lockdowns, info.lockdowns_max, info.secures, info.secures_max)
    end
    if world.is_staff(player) then
        lines[#lines + 1] = ("0x%X of account %d, at %d, %d."):format(home, info.account, info.x, info.y)
    end
    local buttons = {}
    for _, entry in ipairs(ENTRIES) do
        if house.has_rank(home, player, entry.rank) and (not entry.only or entry.only(info, rank)) then
            buttons[#buttons + 1] = { label = entry.label, on_click = function() entry.order(home, player) end }
        end
    end
    panel.show(player, { id = "house", title = info.name, lines = lines, buttons = buttons })
end

events.on("house_sign_used", function(use)
    sign.show(use.house, use.serial)
end)

return sign
