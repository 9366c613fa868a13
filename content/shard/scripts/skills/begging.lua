-- Gets a few coins out of a townsperson's own purse, at some cost in karma.
local behaviour = require("common.behaviour")
local skill_use = require("common.skill_use")

local GOLD = "0x0eed_gold_coin"
local PURSE_SHARE, ALMS_MAX = 0.25, 10
local SECONDS_BETWEEN_ALMS = 60
local KARMA = -40
---One with this much bad karma is never trusted.
local INFAMY = 10000
local PLEAS = { "Spare a coin, friend?", "I have not eaten in days.", "A little gold, for pity's sake." }

---@param giver integer
---@param beggar integer
---@return string answer
local function answer(giver, beggar)
    local alms = math.min(math.ceil(item.count(giver, GOLD) * PURSE_SHARE), ALMS_MAX)
    if math.random(INFAMY) <= -mobile.stats(beggar).karma then
        return "I do not like the look of thee."
    elseif not skill.check(beggar, "begging", 0, 100) then
        return "Not today."
    elseif alms == 0 or not behaviour.cooled_down(giver, "begging.next_alms", SECONDS_BETWEEN_ALMS) then
        return "I have no more to spare."
    elseif not item.transfer({ { take = GOLD, amount = alms, from = giver, to = beggar } }) then
        return "Thou canst not carry another coin."
    end
    mobile.award_karma(beggar, KARMA)
    return ("Here is %d gold, poor soul."):format(alms)
end

begging = skill_use.aimed({
    question = "Whom do you want to beg from?",
    reach = 2,
    refusal = function(_, serial)
        if mobile.is_player(serial) then
            return "Another player must be asked in your own words."
        elseif mobile.body_type(serial) ~= BodyType.Human or combat.target(serial) then
            return "There is no charity to be had there."
        end
    end,
    attempt = function(user, serial)
        mobile.say(user, PLEAS[math.random(#PLEAS)])
        mobile.animate(user, HumanAnimationType.Bow)
        npc.look_at(serial, user)
        npc.say(serial, answer(serial, user))
    end,
})
