-- For a time, a player understands what ghosts say.
local behaviour = require("common.behaviour")
local skill_use = require("common.skill_use")

local SECONDS_MIN, SECONDS_A_POINT = 15, 1.8
local SOUND = 0x24A
local RANGE_RULES = { [SpeechType.Whisper] = "speech.whisper_range", [SpeechType.Yell] = "speech.yell_range" }

effect.declare("seance", {
    icon = "omen",
    title = "Spirit Speak",
    on_end = function(medium)
        mobile.message(medium, "The voices of the dead fade.")
    end,
})

events.on("player_say", function(said)
    if not mobile.is_dead(said.serial) then
        return
    end
    local range = world.rule(RANGE_RULES[said.type] or "speech.range")
    for _, medium in ipairs(ecs.query({ with = { "seance", "position" } })) do
        if behaviour.is_near(medium, said.serial, range) then
            mobile.message(medium, ("The ghost of %s says:"):format(said.name))
            mobile.message(medium, said.text)
        end
    end
end)

spirit_speak = {}

---@param user integer
function spirit_speak.on_use(user)
    if not skill.check(user, "spirit_speak", 0, 100) then
        mobile.message(user, "The dead do not answer.")
        return
    end
    local seconds = math.max(SECONDS_MIN, SECONDS_A_POINT * skill_use.points(user, "spirit_speak"))
    if not effect.renew(user, "seance", seconds) then
        effect.apply(user, "seance", seconds)
    end
    mobile.play_sound(user, SOUND)
    mobile.message(user, "You can hear the dead.")
end
