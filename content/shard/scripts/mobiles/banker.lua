-- The keeper of the bank, who serves by menu, by speech and by hand.
local behaviour = require("common.behaviour")
local question = require("common.question")
local service = require("common.service")

banker = require("common.townsperson").hooks("banker", {
    ("I keep the bank. Say bank, balance, withdraw 100, deposit 100 or check %d."):format(world.rule("bank.check_min")),
})

local SERVING_RANGE = 12
local OPENING_GIFT = 1000

local REFUSALS = {
    [BankResultType.NotEnoughGold] = "Thou hast not so much gold.",
    [BankResultType.TooMuch] = "I cannot pay out more than %d at once.",
    [BankResultType.BackpackFull] = "Thy backpack can hold no more.",
    [BankResultType.BankFull] = "Thy bank box can hold no more.",
    [BankResultType.CheckTooSmall] = "I write no check for less than %d.",
    [BankResultType.CheckTooBig] = "I write no check for more than %d.",
    [BankResultType.NotMoney] = "I take only gold and checks.",
}

-- The rule whose number a refusal names.
local LIMITS = {
    [BankResultType.TooMuch] = "bank.withdrawal_max",
    [BankResultType.CheckTooSmall] = "bank.check_min",
    [BankResultType.CheckTooBig] = "bank.check_max",
}

-- In order of precedence, so that "bank check 5000" asks for a check. A client with no speech file
-- sends no keywords, and one in another language sends no English.
local REQUESTS = {
    { word = "withdraw", keyword = SpeechKeywordType.Withdraw, done = "Thou hast withdrawn %d gold." },
    { word = "deposit", done = "Thou hast deposited %d gold." },
    { word = "check", keyword = SpeechKeywordType.Check, done = "A check for %d gold is in thy bank box." },
    { word = "balance", keyword = SpeechKeywordType.Balance },
    { word = "bank", keyword = SpeechKeywordType.Bank },
}

---What the speech asks for: every request that would move gold, or else the first other one.
---@param text string
---@param keywords integer[]
---@return { word: string, done: string? }[]
local function requests_in(text, keywords)
    local found = {}
    for _, request in ipairs(REQUESTS) do
        -- "Check my balance" asks for no check.
        local idle = request.word == "check" and not text:find("%d") and behaviour.words(text) ~= "check"
        if not idle and (request.done or #found == 0)
            and (service.has_keyword(keywords, request.keyword) or behaviour.mentions(text, request.word)) then
            found[#found + 1] = request
        end
    end
    return found
end

---The sum that the text names, if it plainly names one: 5000 or 5,000, but not 5 000, 5.5, 5k or 5 thousand.
---@param text string
---@return integer?
local function amount_in(text)
    local _, numbers = text:gsub("%S*%d%S*", "")
    local digits = numbers == 1 and text:match("%S*%d%S*"):match("^(%d[%d,]-)[,.!?]*$")
    if not digits or behaviour.mentions(text, "k", "m", "dozen", "hundred", "thousand", "million", "percent") then
        return nil
    end
    local lead, groups = digits:match("^(%d+)(.*)$")
    if groups ~= "" and (#lead > 3 or groups:gsub(",%d%d%d", "") ~= "") then
        return nil
    end
    local amount = math.min(tonumber((digits:gsub(",", ""))), 2 ^ 31 - 1)
    return amount > 0 and amount or nil
end

---Says how an operation ended, and tells whether it was done.
---@param serial integer
---@param result BankResultType
---@param done string
---@return boolean
local function announce(serial, result, done)
    local refusal = (REFUSALS[result] or "I cannot do that just now."):format(LIMITS[result] and world.rule(LIMITS[result]))
    npc.say(serial, result == BankResultType.Ok and done or refusal)
    return result == BankResultType.Ok
end

---Moves the gold that the speaker asks to have moved, or asks again.
---@param serial integer
---@param speaker integer
---@param text string
---@param requests { word: string, done: string }[]
local function move_gold(serial, speaker, text, requests)
    local request, amount = requests[1], amount_in(text)
    if #requests > 1 then
        local words = {}
        for i, each in ipairs(requests) do
            words[i] = each.word
        end
        npc.say(serial, ("One thing at a time, prithee. Which shall it be: %s?"):format(question.either(words)))
    elseif not amount or behaviour.mentions(text, "not", "don", "dont", "never") then
        question.ask(serial, speaker, "How much, if any? Name one whole number of coins, such as 1000.", request.word)
    else
        announce(serial, bank[request.word](speaker, amount), request.done:format(amount))
    end
end

local chat = banker.on_speech

---@param serial integer
---@param speaker integer
---@param text string
---@param keywords integer[]
function banker.on_speech(serial, speaker, text, keywords)
    local requests = requests_in(text, keywords)
    local topic = #requests == 0 and text:find("^%s*%d") and question.topic(serial, speaker)
    if topic then
        requests = requests_in(topic, {})
    end
    if #requests == 0 then
        return chat(serial, speaker, text)
    end
    if not behaviour.is_near(serial, speaker, SERVING_RANGE) or not bank.attend(speaker) then
        return
    end
    npc.look_at(serial, speaker)
    question.close(speaker)
    if requests[1].word == "bank" then
        bank.open(speaker)
    elseif requests[1].word == "balance" then
        npc.say(serial, ("Thy balance is %d gold."):format(bank.balance(speaker)))
    else
        move_gold(serial, speaker, text, requests)
    end
end

---@param serial integer
---@param giver integer
---@param given integer
---@return boolean
function banker.on_drag_drop(serial, giver, given)
    local done = ("Thou hast deposited %d gold."):format(bank.worth(given))
    return announce(serial, bank.deposit_item(giver, given), done)
end

-- The entries this NPC adds for that player; nothing, or an empty table, for none.
---@param serial integer
---@param player integer
---@return table[]
function banker.on_context_menu(serial, player)
    return {
        { id = "bank", cliloc = 3006105, range = 12 },
    }
end

-- The player chose one of them: id is the entry's own.
---@param serial integer
---@param player integer
---@param id string
function banker.on_context_menu_select(serial, player, id)
    if id == "bank" then
        bank.open(player)
    end
end

events.on("character_created", function(character)
    item.give(character.serial, "0x0eed_gold_coin", OPENING_GIFT)
end)
