-- An orc stalks a player who strays near its home, and jeers before it strikes.
local behaviour = require("common.behaviour")

local STALKING_GAP = 2
local SECONDS_OF_WARNING = 3
local SECONDS_BETWEEN_TAUNTS = 30
local TAUNTS = { "Me smell soft one!", "You lost, little meat?", "Nice boots. Soon my boots.", "Run! Is more fun." }

---@param serial integer
---@param prey integer
---@return boolean
local function approach(serial, prey)
    local at = mobile.location(prey)
    if npc.walk_to(serial, at.x, at.y, at.z, STALKING_GAP) ~= "arrived" then
        return false
    elseif behaviour.cooled_down(prey, "orc.next_taunt", SECONDS_BETWEEN_TAUNTS) then
        npc.look_at(serial, prey)
        behaviour.say_one(serial, TAUNTS)
    end
    local taunted_at = mobile.get_prop(prey, "orc.next_taunt") - SECONDS_BETWEEN_TAUNTS
    return world.now() >= taunted_at + SECONDS_OF_WARNING
end

orc = require("common.creature").hooks({ hostile = true, approach = approach })
