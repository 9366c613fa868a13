-- The keeper of the stable, who also sells feed and teaches taming.
local behaviour = require("common.behaviour")
local service = require("common.service")

local RANGE = 12

stablemaster = require("common.townsperson").hooks("stablemaster", {
    "I look after horses. Say stable or claim, or train to learn to tame them.",
})
require("common.shop").add(stablemaster, RANGE)
require("common.training").add(stablemaster, RANGE)

local ANSWERS = {
    [StableResultType.Ok] = "Very well, thy pet is stabled. Say claim when thou wantest it back.",
    [StableResultType.NotAPet] = "I take only mounts.",
    [StableResultType.NotYours] = "That is not thy pet.",
    [StableResultType.TooFar] = "Bring thy pet to thy side first.",
    [StableResultType.Dying] = "That poor beast is past my help.",
    [StableResultType.Full] = "I have no more stalls for thee.",
    [StableResultType.NoGold] = "Thou hast not the gold, in thy pack or in the bank.",
}

---@param serial integer
---@param player integer
local function take_in(serial, player)
    local advice = mobile.is_mounted(player) and "Dismount, and show me" or "Show me"
    npc.say(serial, ("I charge %d gold a pet. %s which."):format(stable.fee(), advice))
    target.pick(player, function(picked)
        if picked.kind == "object" then
            npc.say(serial, ANSWERS[stable.stable(player, picked.serial)] or "I cannot do that just now.")
        end
    end, { source = serial, range = RANGE })
end

---Brings out the pets that the words name or, if they name none, all for which the player has room.
---@param serial integer
---@param player integer
---@param words string?
local function hand_back(serial, player, words)
    local pets, named = stable.pets(player), {}
    for place, kept in ipairs(pets) do
        named[place] = words and behaviour.without_name(words, kept.name) and true or nil
    end
    local claimed, left = 0, 0
    for place, kept in ipairs(pets) do
        if named[place] or not next(named) then
            if stable.claim(player, place - claimed, kept.template) == StableResultType.Ok then
                claimed = claimed + 1
            else
                left = left + 1
            end
        end
    end
    if left > 0 then
        npc.say(serial, ("Thou hast too many followers, so I keep %d here."):format(left))
    else
        npc.say(serial, claimed > 0 and "Here thou art, and good day to thee!" or "I have no pet of thine.")
    end
end

local SERVICES = {
    { id = "stable", cliloc = 3006126, keyword = SpeechKeywordType.Stable, serve = take_in },
    { id = "claim", cliloc = 3006127, keyword = SpeechKeywordType.Claim, serve = hand_back },
}

for _, offer in ipairs(SERVICES) do
    service.add(stablemaster, {
        on_context_menu = function()
            return { { id = offer.id, cliloc = offer.cliloc, range = RANGE } }
        end,
        on_context_menu_select = function(serial, player, id)
            if id == offer.id then
                npc.look_at(serial, player)
                offer.serve(serial, player)
            end
            return id == offer.id
        end,
        on_speech = function(serial, speaker, text, keywords)
            local asked = service.has_keyword(keywords, offer.keyword) or behaviour.mentions(text, offer.id)
            if asked and behaviour.is_near(serial, speaker, RANGE) and stable.attend(speaker) then
                npc.look_at(serial, speaker)
                offer.serve(serial, speaker, behaviour.words(text))
            end
            return asked
        end,
    })
end
