-- Does what the Tame entry of a creature's menu does.
local skill_use = require("common.skill_use")
local taming = require("common.taming")

-- The client's texts.
local WHICH, NOT_TAMABLE = 502789, 502801

animal_taming = skill_use.aimed({
    question = WHICH,
    reach = taming.RANGE,
    refusal = function(_, serial)
        return not pet.info(serial) and NOT_TAMABLE or nil
    end,
    attempt = function(user, serial)
        taming.attempt(serial, user)
    end,
})
