-- Puts a poison potion on a blade, or in one helping of food or drink.
local diet = require("common.diet")
local potions = require("common.potions")
local skill_use = require("common.skill_use")

local EDGED = { sword = true, fencing = true, axe = true, pole_arm = true }
---Each level of poison lasts for fewer blows, and takes more points.
local CHARGES, CHARGES_A_LEVEL = 18, 2
local POINTS_A_LEVEL, SPREAD = 25, 50
---Under so many points, one failure in SLIP_ODDS poisons the poisoner.
local SAFE_POINTS, SLIP_ODDS = 80, 20
local KARMA = -20
local SOUND = 0x4F

---@param user integer
---@param serial integer
---@return string?
local function refuse_object(user, serial)
    local traits = item.traits(serial)
    if not (traits and EDGED[traits.weapon_type] or diet.is_fare(serial)) then
        return "Only a blade, food or drink can be poisoned."
    end
    return skill_use.lacks(user, serial)
end

---@param user integer
---@param dose integer the potion
---@param object integer
---@return string
local function apply(user, dose, object)
    local level = potions.of(dose).poison
    if not potions.empty(user, dose) then
        return "Put the potion down first."
    end
    mobile.play_sound(user, SOUND)
    if not skill.check(user, "poisoning", level * POINTS_A_LEVEL - 10, level * POINTS_A_LEVEL + SPREAD) then
        if skill_use.points(user, "poisoning") < SAFE_POINTS and math.random(SLIP_ODDS) == 1 then
            mobile.poison(user, level)
            return "Your hand slips, and you poison yourself!"
        end
        return "The poison is wasted."
    elseif not diet.is_fare(object) then
        item.set_prop(object, "poison.level", level)
        item.set_prop(object, "poison.charges", CHARGES - CHARGES_A_LEVEL * level)
    elseif not diet.taint(user, object, level) then
        return "You have no room to set a helping apart, and the poison is wasted."
    end
    mobile.award_karma(user, KARMA)
    return "You apply the poison."
end

---@param user integer
---@param serial integer
---@return string?
local function refuse_dose(user, serial)
    local potion = potions.of(serial)
    return not (potion and potion.poison) and "That is not a poison potion." or skill_use.lacks(user, serial)
end

poisoning = skill_use.aimed({
    question = "Which poison do you want to use?",
    reach = 2,
    quiet = true,
    refusal = refuse_dose,
    attempt = function(user, dose)
        skill_use.aim(user, {
            question = "What do you want to poison?",
            reach = 2,
            quiet = true,
            unready = function() return refuse_dose(user, dose) end,
            refusal = refuse_object,
            attempt = function(_, object) return apply(user, dose, object) end,
        })
    end,
})
