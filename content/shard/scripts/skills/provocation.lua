-- Sets one wild creature on another. It counts as an attack on both, and they turn on a bard who fails.
local behaviour = require("common.behaviour")
local music = require("common.skills.music")
local skill_use = require("common.skill_use")

---@param _ integer
---@param serial integer
---@return string?
local function refusal(_, serial)
    return music.deaf(serial) or (not mobile.template(serial) or pet.order(serial)) and "Players and their pets cannot be provoked." or nil
end

---@param bard integer
---@param first integer
---@param second integer
---@return string
local function incite(bard, first, second)
    combat.aggress(bard, first)
    combat.aggress(bard, second)
    local failure = music.perform(bard, "provocation", (music.difficulty(first) + music.difficulty(second)) / 2)
    if failure then
        return failure
    end
    combat.calm(first, 0)
    combat.calm(second, 0)
    combat.attack(second, first)
    return combat.attack(first, second) and "Your music starts a fight." or "They will not fight each other."
end

provocation = skill_use.aimed({
    question = "Whom do you want to anger?",
    reach = music.RANGE,
    intent = "harmful",
    unready = music.unready,
    refusal = refusal,
    attempt = function(user, first)
        skill_use.aim(user, {
            question = "Whom should it attack?",
            reach = music.RANGE,
            intent = "harmful",
            unready = music.unready,
            refusal = function(_, second)
                return second == first and "It will not attack itself."
                    or refusal(user, second)
                    or refusal(user, first)
                    or not behaviour.is_near(first, second, music.RANGE) and "They are too far apart."
                    or nil
            end,
            attempt = function(_, second) return incite(user, first, second) end,
        })
    end,
})
