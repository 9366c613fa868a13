-- Lessons in the skills that an NPC has mastered: a menu entry for each, "train" by speech, and
-- payment by gold dropped on the NPC.
local behaviour = require("common.behaviour")
local question = require("common.question")
local service = require("common.service")

local training = {}

local DEFAULT_RANGE = 8
local SECONDS_TO_DEFER = 0.1
local GOLD = "0x0eed_gold_coin"
local FIRST_SKILL_CLILOC = 3006000

---Each skill as it is spoken, such as "animal lore".
---@type table<SkillType, string>
local SPOKEN = {}
for name, id in pairs(SkillType) do
    SPOKEN[id] = SPOKEN[id] or name:gsub("(%l)(%u)", "%1 %2"):lower()
end

---The skills that the text names.
---@param text string
---@return table<SkillType, boolean>
local function skills_in(text)
    local words, named = behaviour.words(text), {}
    for id, name in pairs(SPOKEN) do
        named[id] = (" " .. words .. " "):find(" " .. name .. " ", 1, true) and true or nil
    end
    return named
end

---Whether this trainer is the one to answer. No NPC ever sees staff, who would else get no word.
---@param serial integer
---@param speaker integer
---@return boolean
local function attends(serial, speaker)
    return (npc.can_see(serial, speaker) or world.is_staff(speaker)) and trainer.attend(speaker)
end

---Says what a trainer teaches instead, unless one who teaches what was asked for has answered.
---@param serial integer
---@param speaker integer
local function decline(serial, speaker)
    local names = {}
    for i, id in ipairs(trainer.skills(serial, speaker)) do
        names[i] = SPOKEN[id]
    end
    if not attends(serial, speaker) then
        return
    end
    npc.look_at(serial, speaker)
    if #names == 0 then
        npc.say(serial, "I have nothing to teach thee.")
    else
        question.ask(serial, speaker, "That I cannot teach thee, but I can teach " .. question.either(names) .. ".", "train")
    end
end

---Quotes the one skill that the speaker named, asks which of several, or else lists those on offer. A trainer who does not
---teach what was asked for waits a moment for another to answer.
---@param serial integer
---@param speaker integer
---@param text string
local function answer(serial, speaker, text)
    local named, names = skills_in(text), {}
    local wanted = next(named)
    for _, id in ipairs(trainer.skills(serial, speaker)) do
        if not wanted or named[id] then
            names[#names + 1] = SPOKEN[id]
        end
    end
    if #names == 0 then
        timer.after(SECONDS_TO_DEFER, function() decline(serial, speaker) end)
        return
    elseif not attends(serial, speaker) then
        return
    end
    npc.look_at(serial, speaker)
    question.close(speaker)
    if not wanted then
        question.ask(serial, speaker, "I can teach thee " .. table.concat(names, ", ") .. ".", "train")
    elseif next(named, wanted) then
        question.ask(serial, speaker, ("One lesson at a time, prithee. Shall it be %s?"):format(question.either(names)), "train")
    else
        trainer.quote(serial, speaker, wanted)
    end
end

---Adds the lessons to a script's hooks, as service.add does.
---@param hooks table
---@param range integer? from how many tiles the NPC teaches, at most 12; 8 by default
---@return table hooks
function training.add(hooks, range)
    range = range or DEFAULT_RANGE
    local take = hooks.on_drag_drop

    ---Turns down gold that neither a lesson nor the script has a use for.
    ---@param serial integer
    ---@param giver integer
    ---@param given integer
    ---@return boolean?
    function hooks.on_drag_drop(serial, giver, given)
        local taken = take and take(serial, giver, given)
        if not taken and item.template(given) == GOLD and #trainer.skills(serial, giver) > 0 then
            npc.say(serial, 'Keep thy gold until I have named a price. Say "train" to hear what I teach.')
        end
        return taken
    end

    return service.add(hooks, {
        on_context_menu = function(serial, player)
            local entries = {}
            for i, id in ipairs(trainer.skills(serial, player)) do
                entries[i] = { id = "train:" .. id, cliloc = FIRST_SKILL_CLILOC + id, range = range }
            end
            return entries
        end,
        on_context_menu_select = function(serial, player, id)
            local chosen = id:match("^train:(%d+)$")
            if chosen then
                npc.look_at(serial, player)
                trainer.quote(serial, player, tonumber(chosen))
            end
            return chosen ~= nil
        end,
        on_speech = function(serial, speaker, text, keywords)
            local asked = service.has_keyword(keywords, SpeechKeywordType.Train) or behaviour.mentions(text, "train", "teach")
                or question.topic(serial, speaker) == "train" and next(skills_in(text)) ~= nil
            if asked and behaviour.is_near(serial, speaker, range) then
                answer(serial, speaker, text)
            end
            return asked
        end,
        on_drag_drop = trainer.pay,
    })
end

return training
