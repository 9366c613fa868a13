-- The town crier stays put, calls out the news, and answers every greeting in earshot.
local behaviour = require("common.behaviour")

crier = {}

local NEWS = {
    "Hear ye! Orcs have made camp to the south-east!",
    "Hear ye! Bones walk in the grove to the north-east!",
    "Hear ye! Vega the cat counts every hello she hears!",
}

---@param serial integer
function crier.on_think(serial)
    if behaviour.one_in(90) then
        behaviour.say_one(serial, NEWS)
    end
end

---@param serial integer
---@param speaker integer
---@param text string
function crier.on_speech(serial, speaker, text)
    if behaviour.is_greeting(text) then
        npc.look_at(serial, speaker)
        npc.say(serial, "Hail, " .. (mobile.name(speaker) or "stranger") .. ", and welcome! Ask me for the news or the time.")
    elseif behaviour.mentions(text, "news") then
        behaviour.say_one(serial, NEWS)
    elseif behaviour.mentions(text, "time") then
        local here = npc.location(serial)
        local time = world.time(here.map, here.x)
        npc.say(serial, ("It is %d:%02d, and all is well!"):format(time.hours, time.minutes))
    end
end
