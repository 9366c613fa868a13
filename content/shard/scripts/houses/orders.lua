-- What a house's people can have done, by its sign or by word. The house module checks each order again as it is carried out.
local panel = require("common.panel")

local orders = {}

local REACH = 12

---@alias Order fun(home: integer, player: integer)

---An order that needs something pointed at.
---@param question string
---@param act fun(home: integer, player: integer, picked: integer)
---@return Order
local function aimed(question, act)
    return function(home, player)
        mobile.message(player, question)
        target.pick(player, function(picked)
            if picked.kind == "object" then
                act(home, player, picked.serial)
            end
        end, { source = player, reach = REACH, sight = false })
    end
end

---@param question string
---@param rank string
---@param success string
---@param news string? for the one who is given the rank
---@return Order
local function appoint(question, rank, success, news)
    return aimed(question, function(home, player, whom)
        if panel.report(player, success, house.set_rank(home, player, whom, rank)) and news then
            mobile.message(whom, news:format(mobile.name(player)))
        end
    end)
end

orders.add_co_owner = appoint("Whom do you want as a co-owner?", "co_owner", "They are now a co-owner.", "%s has made you a co-owner of a house.")
orders.add_friend = appoint("Whom do you want as a friend of the house?", "friend", "They are now a friend.", "%s has made you a friend of a house.")
orders.ban = appoint("Whom do you want to ban?", "banned", "They are banned.")

orders.eject = aimed("Whom do you want to put out?", function(home, player, whom)
    panel.report(player, "They are out.", house.eject(home, player, whom))
end)

orders.lock_down = aimed("What do you want to lock down?", function(_, player, thing)
    panel.report(player, "It is locked down.", house.lock_down(player, thing))
end)

orders.release = aimed("What do you want to release?", function(_, player, thing)
    panel.report(player, "It is released, and will decay if it is left lying.", house.release(player, thing))
end)

local ACCESS = {
    { rank = "owner", label = "The owner alone" },
    { rank = "co_owner", label = "Co-owners too" },
    { rank = "friend", label = "Friends too" },
    { rank = "stranger", label = "Any visitor" },
}

---@param player integer
---@param box integer a secure container
local function choose_access(player, box)
    local buttons, lines = {}, {}
    for i, access in ipairs(ACCESS) do
        buttons[i] = { label = access.label, on_click = function()
            panel.report(player, "It now opens for: " .. access.label:lower() .. ".", house.secure(player, box, access.rank))
        end }
        if access.rank == house.kept(box).access then
            lines[1] = "At present: " .. access.label:lower() .. "."
        end
    end
    panel.show(player, { id = "house", title = "Who may open it?", lines = lines, buttons = buttons })
end

orders.secure = aimed("Which container do you want to secure?", function(_, player, box)
    local kept = house.kept(box)
    if panel.report(player, "It is secure.", house.secure(player, box, kept and kept.secure and kept.access or "co_owner")) then
        choose_access(player, box)
    end
end)

orders.trade = aimed("To whom do you want to offer the house?", function(home, player, buyer)
    panel.report(player, "The house is on offer, with all that is in it.", house.offer(home, player, buyer))
end)

---@type Order
function orders.rename(home, player)
    mobile.message(player, "What should the sign say?")
    prompt.ask(player, function(name)
        if name then
            panel.report(player, "The sign is repainted.", house.rename(home, player, name))
        end
    end, { source = player })
end

---@type Order
function orders.cut_key(home, player)
    panel.report(player, "A key is in your backpack. Whoever carries it can come in.", house.cut_key(home, player))
end

---@type Order
function orders.change_locks(home, player)
    if panel.report(player, "The locks are changed, and no old key fits.", house.change_locks(home, player)) then
        orders.cut_key(home, player)
    end
end

---@type Order
function orders.make_public(home, player)
    panel.report(player, "The house is public. Anyone can come in, and take what is not locked down.", house.set_public(home, player, true))
end

---@type Order
function orders.make_private(home, player)
    panel.report(player, "The house is private, and its doors are locked.", house.set_public(home, player, false))
end

---@type Order
function orders.leave(home, player)
    panel.report(player, "You are now a stranger to the house.", house.set_rank(home, player, player, "stranger"))
end

---@type Order
function orders.demolish(home, player)
    panel.show(player, {
        id = "house",
        title = "Demolish the house?",
        paragraph = "Its deed, and all that is in it, will be packed into crates in its owner's bank box.",
        buttons = {
            { label = "Keep it" },
            { label = "Demolish it", on_click = function() panel.report(player, "The house is down.", house.demolish(home, player)) end },
        },
    })
end

---@type Order
function orders.place_trash_barrel(_, player)
    local at = mobile.location(player)
    local barrel = item.create("trash_barrel", at.map, at.x, at.y, at.z)
    if not barrel then
        mobile.message(player, "There is no room for a barrel here.")
    elseif not panel.report(player, "What is put into the barrel is gone three minutes later.", house.lock_down(player, barrel)) then
        item.delete(barrel)
    end
end

return orders
