-- The orders that are spoken in a house: by the client's keyword, in any language, or else by these words.
local orders = require("houses.orders")

---@type Order
local function no_strongbox(_, player)
    mobile.message(player, 'Put down any container, and say "I wish to secure this". Then choose who may open it.')
end

---@type { keyword: SpeechKeywordType, words: string, rank: string, order: Order }[]
local PHRASES = {
    { keyword = SpeechKeywordType.LockDown, words = "i wish to lock this down", rank = "co_owner", order = orders.lock_down },
    { keyword = SpeechKeywordType.Release, words = "i wish to release this", rank = "co_owner", order = orders.release },
    { keyword = SpeechKeywordType.Secure, words = "i wish to secure this", rank = "co_owner", order = orders.secure },
    { keyword = SpeechKeywordType.Unsecure, words = "i wish to unsecure this", rank = "co_owner", order = orders.release },
    { keyword = SpeechKeywordType.Strongbox, words = "i wish to place a strongbox", rank = "co_owner", order = no_strongbox },
    { keyword = SpeechKeywordType.TrashBarrel, words = "i wish to place a trash barrel", rank = "co_owner", order = orders.place_trash_barrel },
    { keyword = SpeechKeywordType.Eject, words = "remove thyself", rank = "friend", order = orders.eject },
    { keyword = SpeechKeywordType.Ban, words = "i ban thee", rank = "friend", order = orders.ban },
}

local REFUSALS = { co_owner = "Only the house's owner and co-owners can do that.", friend = "Only the house's friends can do that." }

events.on("house_speech", function(said)
    local text, keywords = said.text:lower(), {}
    for _, keyword in ipairs(said.keywords) do
        keywords[keyword] = true
    end
    for _, phrase in ipairs(PHRASES) do
        if keywords[phrase.keyword] or text:find(phrase.words, 1, true) then
            if house.has_rank(said.house, said.serial, phrase.rank) then
                return phrase.order(said.house, said.serial)
            end
            return mobile.message(said.serial, REFUSALS[phrase.rank])
        end
    end
end)
