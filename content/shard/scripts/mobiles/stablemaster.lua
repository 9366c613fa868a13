-- The keeper of the stable, who also sells feed and teaches taming.
local behaviour = require("common.behaviour")
local question = require("common.question")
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

---Words that name no pet.
local PADDING = {}
for word in ("claim i d wish want would like to may can my the a an all pet pets back please and stablemaster"):gmatch("%a+") do
    PADDING[word] = true
end

---The places in the stable of the pets that some words ask for, by name or by kind, or nil if that is
---not plain. Words that name none ask for all.
---@param pets { name: string, template: string }[]
---@param words string as behaviour.words gives them
---@return table<integer, boolean>?
local function meant(pets, words)
    local chosen, places = {}, {}
    for place in ipairs(pets) do
        places[place] = place
    end
    -- The longest name goes first, so that "Horse 2" is not taken for "a horse".
    local function length(place)
        return #pets[place].name:gsub("^an? ", "")
    end
    table.sort(places, function(a, b) return length(a) > length(b) or length(a) == length(b) and a < b end)
    for _, place in ipairs(places) do
        local rest = behaviour.without_name(words, pets[place].name)
        chosen[place], words = rest and true or nil, rest or words
    end
    local named = next(chosen) ~= nil
    for _, place in ipairs(places) do
        local rest = not named and behaviour.without_name(words, pets[place].template)
        for _, other in ipairs(rest and places or {}) do
            if other ~= place and pets[other].template == pets[place].template then
                return nil
            end
        end
        chosen[place], words = chosen[place] or rest and true or nil, rest or words
    end
    for word in words:gmatch("%S+") do
        if not PADDING[word] then
            return nil
        end
    end
    for _, place in ipairs(next(chosen) and {} or places) do
        chosen[place] = true
    end
    return chosen
end

---Brings out the pets that the words ask for, or with no words all, as far as the player has room.
---@param serial integer
---@param player integer
---@param words string?
local function hand_back(serial, player, words)
    local pets = stable.pets(player)
    local chosen = meant(pets, words and (behaviour.without_name(words, npc.name(serial)) or words) or "")
    if #pets == 0 then
        return npc.say(serial, "I have no pet of thine.")
    elseif not chosen then
        local names = {}
        for place, kept in ipairs(pets) do
            names[place] = kept.name
        end
        return question.ask(serial, player, ("Which dost thou mean? Say %s, or all."):format(question.either(names)), "claim")
    end
    local claimed, left = 0, 0
    for place, kept in ipairs(pets) do
        if chosen[place] then
            if stable.claim(player, place - claimed, kept.template) == StableResultType.Ok then
                claimed = claimed + 1
            else
                left = left + 1
            end
        end
    end
    npc.say(serial, left > 0 and ("Thou hast too many followers, so I keep %d here."):format(left) or "Here thou art, and good day to thee!")
end

---Whether some words answer the question of which pet to bring out.
---@param serial integer
---@param speaker integer
---@param words string
---@return boolean
local function answers(serial, speaker, words)
    local pets = question.topic(serial, speaker) == "claim" and stable.pets(speaker)
    for _, kept in ipairs(pets or {}) do
        if words == "all" or behaviour.without_name(words, kept.name) == "" then
            return true
        end
    end
    return false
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
    })
end

service.add(stablemaster, {
    on_speech = function(serial, speaker, text, keywords)
        local asked, words = {}, nil
        for _, offer in ipairs(SERVICES) do
            if behaviour.mentions(text, offer.id) then
                asked[#asked + 1], words = offer, behaviour.words(text)
            elseif service.has_keyword(keywords, offer.keyword) then -- in another language, so its words are of no use
                asked[#asked + 1] = offer
            end
        end
        if #asked == 0 and answers(serial, speaker, behaviour.words(text)) then
            asked[1], words = { serve = hand_back }, behaviour.words(text)
        end
        if #asked > 0 and behaviour.is_near(serial, speaker, RANGE) and stable.attend(speaker) then
            npc.look_at(serial, speaker)
            question.close(speaker)
            if #asked > 1 then
                npc.say(serial, "One thing at a time, prithee. Which shall it be: stable or claim?")
            else
                asked[1].serve(serial, speaker, words)
            end
        end
        return #asked > 0
    end,
})
