-- Hides a player until a step, a blow, a spoken word or an act in the open.
local skill_use = require("common.skill_use")

---A foe within this many tiles, less one for each 10 points, keeps a player from hiding.
local WATCH_RANGE = 18

---@param user integer
---@return string?
local function refusal(user)
    local at, foe = mobile.location(user), combat.target(user)
    local range = math.max(1, WATCH_RANGE - math.floor(skill_use.points(user, "hiding") / 10))
    if spell.is_casting(user) then
        return "You cannot hide while you cast a spell."
    end
    for _, other in ipairs(skill_use.mobiles_near(at, range)) do
        if (other == foe or combat.target(other) == user) and skill_use.in_sight(at, mobile.location(other)) then
            return "You cannot hide with a foe watching."
        end
    end
end

hiding = skill_use.direct(refusal, function(user)
    if not skill.check(user, "hiding", 0, 100) then
        skill_use.reveal(user)
        return "You find nowhere to hide."
    end
    combat.stop(user)
    mobile.set_war_mode(user, false)
    mobile.set_hidden(user, true)
    return "You are hidden."
end)

events.on("player_say", function(said)
    if said.type ~= SpeechType.Whisper then
        skill_use.reveal(said.serial)
    end
end)
