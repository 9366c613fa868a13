-- The skills that size up a mobile by its stats.
local skill_use = require("common.skill_use")

local appraisal = {}

---From this many points a skill also tells how full a pool is.
local POOL_POINTS = 65
---The stat that earns the highest word.
local STAT_MAX = 110

---@class Appraisal
---@field skill string
---@field stats { key: string, words: string[] }[] each with its words, rising
---@field pool string

---@param how Appraisal
---@return table script
function appraisal.skill(how)
    return skill_use.aimed({
        question = "Whom do you want to size up?",
        quiet = true,
        refusal = function(_, serial)
            return not mobile.name(serial) and "That is not alive." or nil
        end,
        attempt = function(user, serial)
            if not skill.check(user, how.skill, 0, 100) then
                return "You cannot tell."
            end
            local stats, looks = mobile.stats(serial), {}
            for i, stat in ipairs(how.stats) do
                looks[i] = skill_use.grade(skill_use.estimate(user, how.skill, stats[stat.key]) / STAT_MAX, stat.words)
            end
            local verdict = ("To your eye %s is %s"):format(mobile.name(serial), table.concat(looks, " and "))
            if skill_use.points(user, how.skill) < POOL_POINTS then
                return verdict .. "."
            end
            local percent = math.floor(100 * stats[how.pool] / math.max(1, stats[how.pool .. "_max"]))
            return ("%s, with %d%% of full %s."):format(verdict, percent, how.pool)
        end,
    })
end

return appraisal
