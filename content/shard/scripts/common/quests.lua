-- Quests as data, on events alone: no creature's script knows of them. See docs/quests.md.
local behaviour = require("common.behaviour")
local hunt = require("common.quests.hunt")
local progress = require("common.quests.progress")
local talk = require("common.quests.talk")
local windows = require("common.quests.windows")

---@class Quest
---@field id string names the players' saved progress, so it must not change
---@field title string
---@field giver string the template of the NPC who offers it
---@field rumour string where to find the giver, for the journal
---@field offer string what the giver says
---@field after Quest? one that must be done first
---@field steps QuestStep[]

---A step ends when the player has met its goals, and talks to its NPC.
---@class QuestStep
---@field task string for the journal
---@field kill { template: string, count: integer, label: string }?
---@field collect { template: string, count: integer, label: string, from: string? }? from is a creature that drops it
---@field talk string the NPC's template
---@field reply string what the NPC says
---@field gives { template: string, count: integer? }[]?

local quests = {}

local TALKING_RANGE, EYES = 4, 14
local TALK = 3006146

---@type Quest[]
local all = {}

---The templates of the NPCs who have a part in a quest.
---@type table<string, boolean>
local speakers = {}

---Each table's keys and their types. A question mark makes one optional.
local SHAPES = {
    quest = { id = "string", title = "string", giver = "string", rumour = "string", offer = "string", after = "table?", steps = "table" },
    step = { task = "string", kill = "table?", collect = "table?", talk = "string", reply = "string", gives = "table?" },
    kill = { template = "string", count = "number", label = "string" },
    collect = { template = "string", count = "number", label = "string", from = "string?" },
    gift = { template = "string", count = "number?" },
}

---Raises an error at the line that called quests.define.
---@param name string one of SHAPES
---@param value table?
local function check(name, value)
    for key in pairs(value or {}) do
        if not SHAPES[name][key] then
            error(("a %s has no key %q"):format(name, key), 3)
        end
    end
    for key, wanted in pairs(value and SHAPES[name] or {}) do
        local given = type(value[key])
        if given ~= wanted:match("%a+") and not (given == "nil" and wanted:find("?", 1, true)) then
            error(("a %s's %s must be a %s, not %s"):format(name, key, wanted:match("%a+"), given), 3)
        end
    end
end

---@param player integer
---@param speaker integer
---@return function? act what talking would do, if the two have anything to talk about
local function business(player, speaker)
    if speakers[mobile.template(speaker)] and not mobile.is_dead(player) then
        return talk.business(all, player, speaker)
    end
end

---@param player integer
---@param speaker integer
---@return boolean
local function face_to_face(player, speaker)
    local a, b = mobile.location(player), mobile.location(speaker)
    return behaviour.is_near(player, speaker, TALKING_RANGE) and world.line_of_sight(a.map, a.x, a.y, a.z + EYES, b.x, b.y, b.z + EYES)
end

---@param player integer
---@param speaker integer
local function address(player, speaker)
    local act = business(player, speaker)
    if act and face_to_face(player, speaker) then
        npc.look_at(speaker, player)
        act()
    elseif act then
        mobile.message(player, "Go closer to talk to " .. mobile.name(speaker) .. ".")
    end
end

---@param template string
local function add_speaker(template)
    if not speakers[template] then
        speakers[template] = true
        events.on("mobile_used", function(used) address(used.user, used.serial) end, { template = template })
    end
end

---@param quest Quest
---@return Quest quest for another's after
function quests.define(quest)
    check("quest", quest)
    for _, other in ipairs(all) do
        if other.id == quest.id then
            error(("there is a quest %q already"):format(quest.id), 2)
        end
    end
    if #quest.steps == 0 then
        error("a quest needs a step", 2)
    end
    for _, step in ipairs(quest.steps) do
        check("step", step)
        check("kill", step.kill)
        check("collect", step.collect)
        for _, gift in ipairs(step.gives or {}) do
            check("gift", gift)
        end
        hunt.watch(quest, step)
        add_speaker(step.talk)
    end
    add_speaker(quest.giver)
    all[#all + 1] = quest
    return quest
end

---Opens the journal: the quests that are under way, then those that could be begun, then those that are done.
---@param player integer
function quests.show_journal(player)
    local listed = {}
    for _, belongs in ipairs({ progress.step, talk.is_open, progress.is_done }) do
        for _, quest in ipairs(all) do
            if belongs(quest, player) then
                listed[#listed + 1] = quest
            end
        end
    end
    windows.journal(player, listed)
end

menu.register_npcs({
    id = "quest_talk",
    label = "Talk",
    cliloc = TALK,
    icon = "person",
    distance = TALKING_RANGE,
    can_interact = function(context) return business(context.player, context.target.serial) ~= nil end,
    on_select = function(context) address(context.player, context.target.serial) end,
})

events.on("player_say", function(said)
    local at = mobile.location(said.serial)
    if not at or not (behaviour.is_greeting(said.text) or behaviour.mentions(said.text, "quest")) then
        return
    end
    for _, near in ipairs(world.mobiles_in_range(at.map, at.x, at.y, TALKING_RANGE)) do
        if business(said.serial, near) then
            return address(said.serial, near)
        end
    end
end)

events.on("quests_requested", function(player) quests.show_journal(player.serial) end)

commands.register("quests", { role = "player", help = "Opens your quest journal." }, function(call)
    if not call.player then
        return call.reply("Only a player has a journal.")
    end
    quests.show_journal(call.player)
end)

menu.register_self({
    id = "quest_journal",
    label = "Quest journal",
    icon = "info",
    on_select = function(context) quests.show_journal(context.player) end,
})

events.on("character_entered_world", function(character)
    for _, quest in ipairs(all) do
        if talk.is_open(quest, character.serial) then
            mobile.message(character.serial, quest.rumour)
            return
        end
    end
end)

events.on("character_deletion_requested", function(character)
    for _, quest in ipairs(all) do
        progress.forget(quest, character.serial)
    end
end)

return quests
