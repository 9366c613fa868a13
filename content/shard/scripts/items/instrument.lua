-- A double click plays it, which trains Musicianship and makes it the one that the bard skills use.
local behaviour = require("common.behaviour")
local music = require("common.skills.music")
local skill_use = require("common.skill_use")

local SECONDS_A_TUNE = 6

instrument = skill_use.item(function(user, serial)
    if not behaviour.cooled_down(user, "music.next_tune", SECONDS_A_TUNE) then
        return "You are still playing."
    end
    skill_use.reveal(user)
    return music.play(user, serial) and "You play a fine tune." or "You play badly."
end)
