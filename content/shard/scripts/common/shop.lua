-- Buy and Sell, by menu and by speech, for an NPC whose template is a vendor in templates/shops.
local behaviour = require("common.behaviour")
local service = require("common.service")

local shop = {}

local DEFAULT_RANGE = 8

local SIDES = {
    { id = "buy", cliloc = 3006103, keyword = SpeechKeywordType.VendorBuy,
      offered = vendor.sells, open = vendor.open_buy, open_once = vendor.open_buy_once },
    { id = "sell", cliloc = 3006104, keyword = SpeechKeywordType.VendorSell,
      offered = vendor.buys, open = vendor.open_sell, open_once = vendor.open_sell_once },
}

---Whether the text is the word alone, or has it with "vendor" or the NPC's name. Players who only
---talk of buying are left in peace.
---@param serial integer
---@param text string
---@param word string
---@return boolean
local function asks(serial, text, word)
    if not behaviour.mentions(text, word) then
        return false
    end
    local words = behaviour.words(text)
    return words == word or behaviour.mentions(text, "vendor") or behaviour.without_name(words, npc.name(serial) or "vendor") ~= nil
end

---Adds the shop to a script's hooks, as service.add does.
---@param hooks table
---@param range integer? from how many tiles the NPC serves; 8 by default
---@return table hooks
function shop.add(hooks, range)
    range = range or DEFAULT_RANGE
    return service.add(hooks, {
        on_context_menu = function(serial)
            local entries = {}
            for _, side in ipairs(SIDES) do
                if side.offered(serial) then
                    entries[#entries + 1] = { id = side.id, cliloc = side.cliloc, range = range }
                end
            end
            return entries
        end,
        on_context_menu_select = function(serial, player, id)
            for _, side in ipairs(SIDES) do
                if side.id == id then
                    npc.look_at(serial, player)
                    side.open(serial, player)
                    return true
                end
            end
        end,
        on_speech = function(serial, speaker, text, keywords)
            local asked = {}
            for _, side in ipairs(SIDES) do
                if service.has_keyword(keywords, side.keyword) or asks(serial, text, side.id) then
                    asked[#asked + 1] = side
                end
            end
            if #asked == 0 or not behaviour.is_near(serial, speaker, range) then
                return #asked > 0
            elseif #asked == 1 then
                if asked[1].open_once(serial, speaker) then
                    npc.look_at(serial, speaker)
                end
            elseif behaviour.cooled_down(speaker, "shop.next_question", 1) then
                npc.look_at(serial, speaker)
                npc.say(serial, "One thing at a time, prithee. Which shall it be: buy or sell?")
            end
            return true
        end,
    })
end

return shop
