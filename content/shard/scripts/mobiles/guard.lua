-- A guard walks a round of the town, in and out of its houses, and leaves it to keep the peace.
local behaviour = require("common.behaviour")
local service = require("common.service")
local watch = require("common.town_watch")

guard = require("common.townsperson").hooks("guard", { "I keep the peace. See that thou dost too." })

---The stops, in tiles from the middle of the guard's home, which is the town's moongate.
---@type { x: integer, y: integer }[]
local ROUND = {
    { x = -17, y = -8 }, -- in the bank
    { x = -8, y = -24 }, -- in the inn
    { x = 4, y = -4 }, -- on the plaza
    { x = 19, y = -12 }, -- behind the provisioner's counter
    { x = 24, y = 16 }, -- round the back of the smithy
    { x = -8, y = 23 }, -- in the tavern
    { x = -16, y = 8 }, -- in the guardhouse
    { x = -4, y = 4 }, -- on the plaza
}

---On a client's map a stop may lie in a tree or a lake, so each is given up after this long.
local SECONDS_A_LEG = 60

local REPORTS = { "All quiet here.", "Nothing to report.", "Move along, now." }

---@param serial integer
---@param stop integer
local function head_for(serial, stop)
    npc.set_prop(serial, "guard.stop", stop % #ROUND + 1)
    npc.set_prop(serial, "guard.give_up_at", world.now() + SECONDS_A_LEG)
end

---@param serial integer
local function walk_round(serial)
    local home, stop = npc.home(serial), npc.get_prop(serial, "guard.stop")
    if not home then
        return behaviour.idle(serial)
    elseif not ROUND[stop] then
        return head_for(serial, serial) -- guards start at different stops
    end

    local x, y = behaviour.middle_of(home)
    local state = npc.walk_to(serial, x + ROUND[stop].x, y + ROUND[stop].y, nil, 1)
    if state == "arrived" and behaviour.one_in(3) then
        behaviour.say_one(serial, REPORTS)
    end
    if state == "arrived" or state == "no_path" or world.now() > npc.get_prop(serial, "guard.give_up_at") then
        head_for(serial, stop)
    end
end

---@param serial integer
function guard.on_think(serial)
    if not watch.keep(serial) then
        walk_round(serial)
    end
end

local converse = guard.on_speech

---@param serial integer
---@param speaker integer
---@param text string
---@param keywords integer[]
function guard.on_speech(serial, speaker, text, keywords)
    if service.has_keyword(keywords, SpeechKeywordType.Guards) then
        return watch.call(speaker)
    end
    converse(serial, speaker, text)
end

-- The word is heard even where no guard is in earshot.
events.on("player_say", function(said)
    if behaviour.mentions(said.text, "guards") then
        watch.call(said.serial)
    end
end)
