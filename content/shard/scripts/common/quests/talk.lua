-- Talking to an NPC begins a quest, and ends each of its steps.
local progress = require("common.quests.progress")
local windows = require("common.quests.windows")

local talk = {}

---What item.transfer takes to end a step: the collected items go, and the gifts come.
---@param step QuestStep
---@param player integer
---@return table[]
local function exchange_of(step, player)
    local moves = {}
    if step.collect then
        moves[1] = { take = step.collect.template, amount = step.collect.count, from = player }
    end
    for _, gift in ipairs(step.gives or {}) do
        moves[#moves + 1] = { give = gift.template, amount = gift.count, to = player }
    end
    return moves
end

---Nothing here waits, so a step ends in the same moment as its gifts are given, and only once.
---@param quest Quest
---@param step QuestStep
---@param player integer
---@param speaker integer
local function end_step(quest, step, player, speaker)
    local exchanged, reason = item.transfer(exchange_of(step, player))
    if exchanged then
        progress.advance(quest, player)
        windows.speech(player, speaker, quest, step.reply)
        mobile.message(player, quest.title .. (progress.is_done(quest, player) and ": done." or ": your journal has a new task."))
    elseif reason == "full" or reason == "too_heavy" then
        mobile.say(speaker, "Thou canst carry no more. Make room in thy pack, and we shall speak again.")
    else
        error(("the items of the quest %s cannot change hands: %s"):format(quest.id, reason))
    end
end

---@param quest Quest
---@param player integer
---@param speaker integer
local function offer(quest, player, speaker)
    windows.speech(player, speaker, quest, quest.offer, function()
        if progress.begin(quest, player) then
            mobile.message(player, quest.title .. ": begun. Say .quests to read your journal.")
        end
    end)
end

---Whether the player could begin the quest.
---@param quest Quest
---@param player integer
---@return boolean
function talk.is_open(quest, player)
    return not progress.has_begun(quest, player) and (not quest.after or progress.is_done(quest.after, player))
end

---What talking to an NPC would do for a player, if anything. A step comes before an offer, and an offer
---before a reminder.
---@param quests Quest[]
---@param player integer
---@param speaker integer
---@return function?
function talk.business(quests, player, speaker)
    local template, offering, reminding = mobile.template(speaker), nil, nil
    for _, quest in ipairs(quests) do
        local step = progress.step(quest, player)
        if step and step.talk == template and select(2, progress.goals(quest, player)) then
            return function() end_step(quest, step, player, speaker) end
        elseif step and (step.talk == template or quest.giver == template) then
            reminding = reminding or function() windows.speech(player, speaker, quest, step.task) end
        elseif quest.giver == template and talk.is_open(quest, player) then
            offering = offering or function() offer(quest, player, speaker) end
        end
    end
    return offering or reminding
end

return talk
