-- People who stroll, notice a player, and answer a greeting, "name" and "job".
local behaviour = require("common.behaviour")

local townsperson = {}

---Answers to "job": the one under the NPC's template, or else one of the list, to which the NPC keeps.
---@alias Jobs table<string|integer, string>

local TALKING_RANGE = 8
local MOST_ANSWERS = 2
local SECONDS_BETWEEN_NOTICES = 30

local GREETINGS = { "Hello, %s.", "Well met, %s!", "Good day to thee, %s.", "Hail, %s. Fair weather for a walk." }
local NOTICES = { "A new face! Welcome.", "Good day, traveller.", "Come through the moongate, have we?" }

---The ids of the scripts made here.
---@type table<string, boolean>
local talkers = {}

---Whether the NPC is one of the few townsfolk nearest to the speaker, so that a crowd does not
---answer in chorus.
---@param serial integer
---@param speaker integer
---@return boolean
local function should_answer(serial, speaker)
    local at = mobile.location(speaker)
    local own = at and npc.distance_to(serial, at.x, at.y)
    if not own or own > TALKING_RANGE then
        return false
    end
    local nearer = 0
    for _, other in ipairs(world.mobiles_in_range(at.map, at.x, at.y, own)) do
        if talkers[npc.script_id(other)] and (other < serial or npc.distance_to(other, at.x, at.y) < own) then
            nearer = nearer + 1
            if nearer == MOST_ANSWERS then
                return false
            end
        end
    end
    return true
end

---@param serial integer
---@param speaker integer
---@param text string
---@param jobs Jobs
---@return string?
local function answer_to(serial, speaker, text, jobs)
    if behaviour.mentions(text, "name") then
        return "I am called " .. (npc.name(serial) or "nobody") .. "."
    elseif behaviour.mentions(text, "job", "work") then
        return jobs[mobile.template(serial)] or jobs[serial % #jobs + 1]
    elseif behaviour.is_greeting(text) then
        return GREETINGS[math.random(#GREETINGS)]:format(mobile.name(speaker) or "stranger")
    end
end

---The hooks of a script for townsfolk.
---@param script_id string
---@param jobs Jobs
---@return table
function townsperson.hooks(script_id, jobs)
    talkers[script_id] = true
    local hooks = { on_think = behaviour.rest }

    ---@param serial integer
    ---@param speaker integer
    ---@param text string
    function hooks.on_speech(serial, speaker, text)
        local answer = answer_to(serial, speaker, text, jobs)
        if answer and should_answer(serial, speaker) then
            npc.look_at(serial, speaker)
            npc.say(serial, answer)
        end
    end

    ---@param serial integer
    ---@param player integer
    function hooks.on_player_in_range(serial, player)
        if not mobile.is_dead(player) and npc.can_see(serial, player) then
            npc.look_at(serial, player)
            if behaviour.cooled_down(player, "townsperson.next_notice", SECONDS_BETWEEN_NOTICES) then
                behaviour.say_one(serial, NOTICES)
            end
        end
    end

    return hooks
end

return townsperson
