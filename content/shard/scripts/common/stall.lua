-- The windows of a player's vendor: its stock, the owner's prices, and a customer's purchase.
-- Each deed is judged by the `player_vendor` module when it is done, however old the window is.
local panel = require("common.panel")

local stall = {}

local DESCRIPTION_MAX, DIGITS_MAX, HOUR = 80, 12, 3600

---Such as "20 arrow" or "bag, holding 3".
---@param serial integer
---@return string
local function describe(serial)
    local name = item.name(serial)
    if not name then
        return "Gone"
    end
    local amount, holds = item.amount(serial), #item.contents(serial)
    return (amount > 1 and amount .. " " or "") .. name .. (holds > 0 and ", holding " .. holds or "")
end

---A whole number as a player may type it, such as "1,500".
---@param text string?
---@return integer?
local function gold_in(text)
    local digits = (text or ""):gsub("[, ]", "")
    return digits:find("^%d+$") and tonumber(digits) or nil
end

---@param player integer
---@param vendor integer
---@param spec Panel|table
local function show(player, vendor, spec)
    spec.id, spec.source, spec.range = spec.id or "stall", vendor, world.rule("player_vendors.range")
    panel.show(player, spec)
end

---@param player integer
---@param vendor integer
---@param ware integer
---@param typed table<string, string>? what was in the fields, if it has been refused
local function ask_price(player, vendor, ware, typed)
    local quote = player_vendor.quote(vendor, ware)
    ware = quote and quote.item or ware
    typed = typed or quote and { price = tostring(quote.price), description = quote.description } or {}
    local function set(answer)
        local price = gold_in(answer.price)
        if not price or price == 0 then
            mobile.message(player, "Give the price as a whole number of gold.")
        elseif panel.report(player, ("It is on sale for %d gold."):format(price), player_vendor.set_price(vendor, player, ware, price, answer.description)) then
            return
        end
        ask_price(player, vendor, ware, answer)
    end
    show(player, vendor, {
        id = "stall_item",
        title = describe(ware),
        lines = { "The price is for all of a pile, or of a bag." },
        fields = {
            { label = "Price", bind = "price", max_length = DIGITS_MAX, text = typed.price },
            { label = "Description", bind = "description", max_length = DESCRIPTION_MAX, text = typed.description },
        },
        buttons = {
            { label = "Sell", on_click = set },
            { label = "Not for sale", on_click = function() panel.report(player, "It is not for sale.", player_vendor.set_price(vendor, player, ware, 0)) end },
        },
    })
end

---@param player integer
---@param vendor integer
---@param ware integer
local function offer(player, vendor, ware)
    local quote = player_vendor.quote(vendor, ware)
    if not quote then
        return mobile.message(player, "That is not for sale.")
    end
    local name = describe(quote.item)
    local function buy()
        panel.report(player, ("You have bought %s for %d gold."):format(name, quote.price), player_vendor.buy(vendor, player, quote.item, quote.token))
    end
    show(player, vendor, {
        id = "stall_item",
        title = name,
        lines = { ("Price: %d gold, from your pack and bank."):format(quote.price) },
        paragraph = quote.description ~= "" and "Seller's note: " .. quote.description or nil,
        list = { entries = item.contents(quote.item), row = function(inner) return { label = describe(inner), on_click = function() offer(player, vendor, ware) end } end },
        buttons = { { label = "Buy", on_click = buy }, { label = "Cancel" } },
    })
end

---Adds the owner's accounts and buttons to the vendor's window.
---@param spec Panel|table
---@param player integer
---@param vendor integer
---@param info table as player_vendor.info gives it
local function add_accounts(spec, player, vendor, info)
    local function deed(label, success, run)
        table.insert(spec.buttons, { label = label, on_click = function(answer)
            panel.report(player, success, run(vendor, player, gold_in(answer.gold) or 0))
            stall.open(player, vendor)
        end })
    end
    local hours = math.max(0, math.ceil((info.due_at - world.now()) / HOUR))
    table.insert(spec.lines, ("Till: %d. Next fee: %d, in %d h."):format(info.till, info.fee, hours))
    if info.till < info.fee then
        table.insert(spec.lines, "If the till lacks the fee then, the vendor leaves.")
    end
    spec.fields = { { label = "Gold", bind = "gold", max_length = DIGITS_MAX } }
    deed("Pay in", "The gold is in the till.", player_vendor.pay_in)
    deed("Collect the till", "The gold is in your bank box.", player_vendor.collect)
    deed("Dismiss", nil, player_vendor.dismiss)
end

---@param player integer
---@param vendor integer
local function confirm_eviction(player, vendor)
    show(player, vendor, { title = "Turn this vendor out?", lines = { "Its goods and gold go to its owner's bank." }, buttons = {
        { label = "Yes", on_click = function() panel.report(player, "The vendor leaves.", player_vendor.evict(vendor, player)) end },
        { label = "No" },
    } })
end

---Shows a player a vendor's stock, or one item of it.
---@param player integer
---@param vendor integer
---@param ware integer?
function stall.open(player, vendor, ware)
    local info, owns = player_vendor.info(vendor), player_vendor.owns(vendor, player)
    local attend = owns and ask_price or offer
    if not info then
        return
    elseif ware then
        return attend(player, vendor, ware)
    end
    local function row(serial)
        local quote = player_vendor.quote(vendor, serial)
        return {
            label = ("%s: %s"):format(describe(serial), quote and quote.price .. " gold" or "not for sale"),
            on_click = function() attend(player, vendor, serial) end,
        }
    end
    local spec = {
        title = ("%s, who sells for %s"):format(mobile.name(vendor), info.owner_name),
        lines = { #info.stock == 0 and "There is nothing in stock." or nil },
        list = { entries = info.stock, row = row },
        buttons = { { label = "Open the pack", on_click = function() panel.report(player, nil, player_vendor.show(vendor, player)) end } },
    }
    if owns then
        add_accounts(spec, player, vendor, info)
    end
    if player_vendor.may_evict(vendor, player) then
        table.insert(spec.buttons, { label = "Turn out", on_click = function() confirm_eviction(player, vendor) end })
    end
    table.insert(spec.buttons, { label = "Close" })
    show(player, vendor, spec)
end

return stall
