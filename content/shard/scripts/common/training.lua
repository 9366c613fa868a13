-- Lessons in the skills that an NPC has mastered: a menu entry for each, "train" by speech, and
-- payment by gold dropped on the NPC.
local behaviour = require("common.behaviour")
local service = require("common.service")

local training = {}

local DEFAULT_RANGE = 8
local FIRST_SKILL_CLILOC = 3006000

---Each skill as it is spoken, such as "animal lore".
---@type table<SkillType, string>
local SPOKEN = {}
for name, id in pairs(SkillType) do
    SPOKEN[id] = SPOKEN[id] or name:gsub("(%l)(%u)", "%1 %2"):lower()
end

---The skill that the text names, if any.
---@param text string
---@return SkillType?
local function skill_in(text)
    text = text:lower()
    for id, name in pairs(SPOKEN) do
        if text:find(name, 1, true) then
            return id
        end
    end
end

---Quotes the skill that the speaker named, or else lists those on offer. A trainer who does not
---teach what was asked for leaves the answer to another.
---@param serial integer
---@param speaker integer
---@param text string
local function answer(serial, speaker, text)
    local wanted, names = skill_in(text), {}
    for _, id in ipairs(trainer.skills(serial, speaker)) do
        if not wanted or id == wanted then
            names[#names + 1] = SPOKEN[id]
        end
    end
    if #names == 0 or not npc.can_see(serial, speaker) or not trainer.attend(speaker) then
        return
    end
    npc.look_at(serial, speaker)
    if wanted then
        trainer.quote(serial, speaker, wanted)
    else
        npc.say(serial, "I can teach thee " .. table.concat(names, ", ") .. ".")
    end
end

---Adds the lessons to a script's hooks, as service.add does.
---@param hooks table
---@param range integer? from how many tiles the NPC teaches, at most 12; 8 by default
---@return table hooks
function training.add(hooks, range)
    range = range or DEFAULT_RANGE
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
            if asked and behaviour.is_near(serial, speaker, range) then
                answer(serial, speaker, text)
            end
            return asked
        end,
        on_drag_drop = trainer.pay,
    })
end

return training
