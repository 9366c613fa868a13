-- Lowers a mobile's skills and stats for a while. It counts as an attack.
local music = require("common.skills.music")
local skill_use = require("common.skill_use")

local SECONDS = 30
---What a grandmaster takes away, and the least that anyone does.
local SHARE_MAX, SHARE_MIN = 0.25, 0.05

discordance = skill_use.aimed({
    question = "Whom do you want to unsettle?",
    reach = music.RANGE,
    intent = "harmful",
    unready = music.unready,
    refusal = function(user, serial)
        return serial == user and "You cannot unsettle yourself."
            or music.deaf(serial)
            or mobile.skill_scale(serial) < 1 and "They are unsettled already."
            or nil
    end,
    attempt = function(user, serial)
        combat.aggress(user, serial)
        local failure = music.perform(user, "discordance", music.difficulty(serial))
        if failure then
            return failure
        end
        local share = math.max(SHARE_MIN, SHARE_MAX * math.min(skill_use.points(user, "discordance") / 100, 1))
        local stats = mobile.stats(serial)
        mobile.scale_skills(serial, 1 - share, SECONDS)
        for _, stat in ipairs({ "strength", "dexterity", "intelligence" }) do
            mobile.add_stat_curse(serial, stat, math.max(1, math.floor(stats[stat] * share)), SECONDS)
        end
        effect.on(serial, EffectGraphicType.SparkleCurse)
        mobile.message(serial, "A jarring tune saps your strength.")
        return ("Your tune weakens %s."):format(mobile.name(serial))
    end,
})
