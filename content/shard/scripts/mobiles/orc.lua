-- An orc stalks a player who strays near its home, and jeers from a safe distance.
local behaviour = require("common.behaviour")

orc = {}

local STALKING = { sight = 12, leash = 10, gap = 2 }
local SECONDS_BETWEEN_TAUNTS = 8
local TAUNTS = { "Me smell soft one!", "You lost, little meat?", "Nice boots. Soon my boots.", "Run! Is more fun." }

---@param serial integer
function orc.on_think(serial)
    local prey, state = behaviour.follow_nearest(serial, STALKING)
    if not prey then
        behaviour.idle(serial)
    elseif state == "arrived" and behaviour.cooled_down(prey, "orc.next_taunt", SECONDS_BETWEEN_TAUNTS) then
        npc.look_at(serial, prey)
        npc.play_sound(serial, "start_attack")
        behaviour.say_one(serial, TAUNTS)
    end
end
