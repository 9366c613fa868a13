-- Finds poison in food and drink, and tells what a potion does. Tasting is safe.
local diet = require("common.diet")
local potions = require("common.potions")
local skill_use = require("common.skill_use")

taste_identification = skill_use.aimed({
    question = "What do you want to taste?",
    reach = 2,
    refusal = function(_, serial)
        return not (diet.is_fare(serial) or potions.of(serial)) and "That is not food, drink or a potion." or nil
    end,
    attempt = function(user, serial)
        local potion = potions.of(serial)
        if not skill.check(user, "taste_identification", 0, 100) then
            return "The taste tells you nothing."
        elseif potion then
            return ("This potion %s."):format(potion.does)
        end
        return ecs.has(serial, "tainted") and "It has been poisoned!" or "It is wholesome."
    end,
})
