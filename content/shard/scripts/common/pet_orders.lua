-- The orders that a pet takes, by menu and by speech, and the hooks that make a creature a pet.
local behaviour = require("common.behaviour")
local conduct = require("common.pet_conduct")
local keeping = require("common.pet_keeping")
local service = require("common.service")
local taming = require("common.taming")

local pet_orders = {}

local RANGE = 14

---@class PetCommand
---@field id string
---@field cliloc integer? its menu entry
---@field phrases string[] what follows the pet's name, or "all"
---@field named integer[]? the client's keywords for one pet
---@field all integer[]? those for every pet; without the field it cannot be given to all
---@field friendly boolean? whether a friend may give it
---@field cursor string? the intent of the cursor that picks whom it is about
---@field asks integer? what the player is told with the cursor
---@field run fun(serial: integer, player: integer, other: integer?)

---Makes the body of a command that the pet may refuse.
---@param order string
---@return fun(serial: integer, player: integer, other: integer?)
local function ordering(order)
    return function(serial, player, other)
        local answer = pet.obey(player, serial)
        if answer == PetObeyResultType.Obeyed then
            conduct.begin(serial, player, order, other or player)
        elseif answer == PetObeyResultType.Disobeyed then
            npc.play_sound(serial, "start_attack")
            mobile.message(player, "Your pet refuses the order.")
        end
    end
end

local Key = SpeechKeywordType

-- In the menu's order. "Follow me" stands before "follow", whose keyword a client sends with it.
---@type PetCommand[]
local COMMANDS = {
    { id = "kill", cliloc = 3006111, phrases = { "kill", "attack" }, run = ordering("kill"), cursor = "harmful",
        named = { Key.PetKill, Key.PetAttack }, all = { Key.AllKill, Key.AllAttack } },
    { id = "heel", phrases = { "follow me" }, run = ordering("follow"), friendly = true,
        named = { Key.PetFollowMe }, all = { Key.AllFollowMe } },
    { id = "follow", cliloc = 3006108, phrases = { "follow" }, run = ordering("follow"), friendly = true, cursor = "neutral",
        named = { Key.PetFollow }, all = { Key.AllFollow } },
    { id = "come", phrases = { "come" }, run = ordering("come"), named = { Key.PetCome }, all = { Key.AllCome } },
    { id = "guard", cliloc = 3006107, phrases = { "guard", "guard me" }, run = ordering("guard"),
        named = { Key.PetGuard }, all = { Key.AllGuard, Key.AllGuardMe } },
    { id = "stop", cliloc = 3006112, phrases = { "stop" }, run = ordering("stop"), friendly = true,
        named = { Key.PetStop }, all = { Key.AllStop } },
    { id = "stay", cliloc = 3006114, phrases = { "stay" }, run = ordering("stay"), friendly = true,
        named = { Key.PetStay }, all = { Key.AllStay } },
    { id = "friend", cliloc = 3006110, phrases = { "friend", "add friend" }, run = keeping.befriend, cursor = "neutral", asks = 502020,
        named = { Key.PetFriend } },
    { id = "unfriend", cliloc = 3006099, phrases = { "unfriend", "remove friend" }, run = keeping.unfriend, cursor = "neutral", asks = 1070948 },
    { id = "transfer", cliloc = 3006113, phrases = { "transfer" }, run = keeping.transfer, cursor = "neutral", asks = 502038,
        named = { Key.PetTransfer } },
    { id = "release", cliloc = 3006118, phrases = { "release" }, run = keeping.release, named = { Key.PetRelease } },
}

---@type table<string, PetCommand>, table<string, PetCommand>
local BY_ENTRY, BY_PHRASE = {}, {}
for _, command in ipairs(COMMANDS) do
    BY_ENTRY["pet:" .. command.id] = command
    for _, phrase in ipairs(command.phrases) do
        BY_PHRASE[phrase] = command
    end
end

---@param serial integer
---@param player integer
---@param command PetCommand
---@return boolean
local function may_give(serial, player, command)
    local state = pet.order(serial)
    return state ~= nil and (state.owner == player or command.friendly == true and pet.is_friend(serial, player))
end

---The cursor that each player has been given, and the pets that wait on it: those that heard the
---same words share one.
---@type table<integer, { words: string?, pets: table<integer, boolean> }>
local cursors = {}

---@param serial integer
---@param player integer
---@param command PetCommand
---@param words string? what was said
local function give(serial, player, command, words)
    if not may_give(serial, player, command) or not behaviour.is_near(serial, player, RANGE) then
        return
    elseif not command.cursor then
        return command.run(serial, player)
    end
    local cursor = cursors[player]
    if cursor and words and cursor.words == words then
        cursor.pets[serial] = command.all and true or cursor.pets[serial]
        return
    end
    cursor = { words = words, pets = { [serial] = true } }
    if command.asks then
        mobile.message_cliloc(player, command.asks)
    end
    local function picked(pick)
        if cursors[player] == cursor then
            cursors[player] = nil
        end
        for waiting in pairs(cursor.pets) do
            if pick.kind == "object" and may_give(waiting, player, command) and behaviour.is_near(waiting, player, RANGE) then
                command.run(waiting, player, pick.serial)
            end
        end
    end
    cursors[player] = target.pick(player, picked, { source = false, intent = command.cursor }) and cursor or nil
end

---The command that some words give a pet. A client with no speech file sends no keywords, and one in
---another language sends no English.
---@param serial integer
---@param words string
---@param keywords integer[]
---@return PetCommand?
local function command_in(serial, words, keywords)
    local to_it = behaviour.without_name(words, npc.name(serial))
    local to_all = BY_PHRASE[behaviour.without_name(words, "all") or ""]
    if BY_PHRASE[to_it or ""] or to_all and to_all.all then
        return BY_PHRASE[to_it or ""] or to_all
    end
    for _, command in ipairs(COMMANDS) do
        for _, meant in ipairs({ command.all or {}, to_it and command.named or {} }) do
            for _, keyword in ipairs(meant) do
                if service.has_keyword(keywords, keyword) then
                    return command
                end
            end
        end
    end
end

---@param serial integer
---@param player integer
---@param entries table[]
local function add_entries(serial, player, entries)
    for _, command in ipairs(COMMANDS) do
        if command.cliloc and may_give(serial, player, command) then
            entries[#entries + 1] = { id = "pet:" .. command.id, cliloc = command.cliloc, range = RANGE }
        end
    end
    entries[#entries + 1] = taming.entry(serial)
end

local function nothing() end

---Keeps a pet from noticing who comes. Sensing costs nothing for a script without its hooks, so none is added.
---@param notice fun(serial: integer, other: integer)?
---@return fun(serial: integer, other: integer)?
local function while_wild(notice)
    return notice and function(serial, other)
        if npc.name(serial) and not pet.order(serial) then
            notice(serial, other)
        end
    end
end

---@type table<table, boolean>
local wrapped = {}

---Wraps a creature's hooks so that it can be tamed, and then behaves as a pet: its own thinking,
---listening and noticing are for when it is wild. Wrapping them again changes nothing.
---@param hooks table
---@return table hooks
function pet_orders.hooks(hooks)
    if wrapped[hooks] then
        return hooks
    end
    wrapped[hooks] = true
    local think, hear = hooks.on_think or nothing, hooks.on_speech or nothing
    local menu, choose, take = hooks.on_context_menu or nothing, hooks.on_context_menu_select or nothing, hooks.on_drag_drop or nothing

    ---@param serial integer
    function hooks.on_think(serial)
        local state = pet.order(serial)
        if state then
            conduct.think(serial, state)
        elseif not taming.soothes(serial) then
            think(serial)
        end
    end

    ---@param serial integer
    ---@param speaker integer
    ---@param text string
    ---@param keywords integer[]
    function hooks.on_speech(serial, speaker, text, keywords, ...)
        if not pet.order(serial) then
            return hear(serial, speaker, text, keywords, ...)
        end
        local words = behaviour.words(text)
        local command = command_in(serial, words, keywords)
        if command then
            give(serial, speaker, command, words)
        end
    end

    hooks.on_mobile_in_range = while_wild(hooks.on_mobile_in_range)
    hooks.on_player_in_range = while_wild(hooks.on_player_in_range)

    ---@param serial integer
    ---@param player integer
    ---@return table[]
    function hooks.on_context_menu(serial, player)
        local own = menu(serial, player) or {}
        local entries = { table.unpack(own) }
        add_entries(serial, player, entries)
        return entries
    end

    ---@param serial integer
    ---@param player integer
    ---@param id string
    function hooks.on_context_menu_select(serial, player, id)
        if BY_ENTRY[id] then
            give(serial, player, BY_ENTRY[id])
        elseif id == taming.ENTRY then
            taming.attempt(serial, player)
        else
            choose(serial, player, id)
        end
    end

    ---@param serial integer
    ---@param giver integer
    ---@param given integer
    ---@return boolean?
    function hooks.on_drag_drop(serial, giver, given)
        if pet.order(serial) then
            return keeping.feed(serial, giver, given)
        end
        return take(serial, giver, given)
    end

    return hooks
end

return pet_orders
