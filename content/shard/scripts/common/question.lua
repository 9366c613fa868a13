-- An NPC who is not sure what a player means asks, and does not guess. For a while, the player's
-- next words are then taken as the answer.
local question = {}

local SECONDS_TO_ANSWER = 20

---Has an NPC ask a player something.
---@param serial integer
---@param player integer
---@param text string
---@param topic string what question.topic gives the NPC while it awaits the answer
function question.ask(serial, player, text, topic)
    npc.say(serial, text)
    mobile.set_prop(player, "question.topic", topic)
    mobile.set_prop(player, "question.asker", serial)
    mobile.set_prop(player, "question.until", world.now() + SECONDS_TO_ANSWER)
end

---The topic of the question that an NPC has put to a player, if it is still open.
---@param serial integer
---@param player integer
---@return string?
function question.topic(serial, player)
    if mobile.get_prop(player, "question.asker") == serial and world.now() < mobile.get_prop(player, "question.until") then
        return mobile.get_prop(player, "question.topic")
    end
end

---Ends any question that a player has been asked.
---@param player integer
function question.close(player)
    for _, key in ipairs({ "question.asker", "question.topic", "question.until" }) do
        mobile.set_prop(player, key, nil)
    end
end

---Such as "Ash, Birch or Cedar".
---@param choices string[]
---@return string
function question.either(choices)
    return #choices == 1 and choices[1] or table.concat(choices, ", ", 1, #choices - 1) .. " or " .. choices[#choices]
end

return question
