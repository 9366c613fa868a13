-- What a bandage does when it is tied: it raises the dead, or else cures, stops a bleeding, or heals.
local behaviour = require("common.behaviour")
local resurrection = require("common.resurrection")
local skill_use = require("common.skill_use")

local first_aid = { REACH = 2 }

---The points that it takes, in both skills, to cure and to raise.
local CURE_POINTS, RAISE_POINTS = 60, 80
---Each slip of the fingers costs this much of the chance, and of the hits.
local SLIP_CHANCE, SLIP_SHARE = 0.02, 0.1
local SOUND = 0x57

---@class Care
---@field healer integer
---@field patient integer a mobile, or a bonded pet's corpse
---@field skill string Healing, or Veterinary for a creature
---@field lore string Anatomy, or Animal Lore
---@field points number in skill
---@field lore_points number
---@field slips integer

---@param healer integer
---@param patient integer
---@param slips integer?
---@return Care
local function care_of(healer, patient, slips)
    local beast = skill_use.is_creature(patient) or pet.corpse(patient)
    local care = { healer = healer, patient = patient, slips = slips or 0 }
    care.skill, care.lore = beast and "veterinary" or "healing", beast and "animal_lore" or "anatomy"
    care.points, care.lore_points = skill_use.points(healer, care.skill), skill_use.points(healer, care.lore)
    return care
end

---@param care Care
---@param points number
---@param deed string
---@return string?
local function unskilled(care, points, deed)
    if math.min(care.points, care.lore_points) < points then
        return ("It takes %d points of %s and of %s to %s."):format(points, skill.info(care.skill).name, skill.info(care.lore).name, deed)
    end
end

---@param care Care
---@param chance number
---@return boolean
local function try(care, chance)
    skill.check(care.healer, care.lore, 0, 100)
    return skill.try(care.healer, care.skill, chance - SLIP_CHANCE * care.slips)
end

---@param patient integer
---@return boolean
function first_aid.is_dead(patient)
    return mobile.is_dead(patient) or pet.corpse(patient) ~= nil
end

---Why a bandage would do nothing, if it would not.
---@param healer integer
---@param patient integer
---@return string?
function first_aid.refusal(healer, patient)
    local stats, remains = mobile.stats(patient), pet.corpse(patient)
    if not stats and not remains then
        return "A bandage will not help that."
    elseif remains and not remains.fits then
        return "Its owner must be here, with room for another follower."
    elseif first_aid.is_dead(patient) then
        return unskilled(care_of(healer, patient), RAISE_POINTS, "raise the dead")
    elseif mobile.poison_level(patient) then
        return unskilled(care_of(healer, patient), CURE_POINTS, "cure poison")
    elseif stats.hits >= stats.hits_max and not effect.remaining(patient, "bleeding") then
        return healer == patient and "You are not hurt." or "They are not hurt."
    end
end

---@param care Care
---@return string
local function raise(care)
    if not try(care, (care.points - 68) / 50) then
        return "You fail to bring them back."
    elseif pet.corpse(care.patient) then
        return mobile.resurrect(care.patient) and "The creature lives again." or "The creature cannot be raised here."
    end
    resurrection.offer(care.patient, care.healer, mobile.name(care.healer) .. " can bring you back to life.")
    return "They may live again, if they choose."
end

---@param care Care
---@return string
local function cure(care)
    if not try(care, (care.points - 30) / 50 - 0.1 * mobile.poison_level(care.patient)) then
        return "You fail to draw the poison."
    end
    combat.cure(care.patient)
    return "The poison is cured."
end

---@param care Care
---@return string
local function heal(care)
    if effect.remove(care.patient, "bleeding") then
        return "The bleeding stops."
    elseif not try(care, (care.points + 10) / 100) then
        return "The bandage barely helps."
    end
    local least, most = 3 + care.points / 5, 10 + care.points / 2
    local hits = (care.lore_points / 5 + least + math.random() * (most - least)) * (1 - SLIP_SHARE * care.slips)
    return ("The bandage heals %d hits."):format(combat.heal(care.patient, math.max(1, math.floor(hits))))
end

---@param healer integer
---@param patient integer
---@param slips integer how often the healer was hurt meanwhile
function first_aid.finish(healer, patient, slips)
    local near = behaviour.is_near(healer, patient, first_aid.REACH) or item.in_range(patient, healer, first_aid.REACH)
    local why = not near and "You did not stay close enough to finish the bandage." or first_aid.refusal(healer, patient)
    if why then
        mobile.message(healer, why)
        return
    end
    local treat = first_aid.is_dead(patient) and raise or mobile.poison_level(patient) and cure or heal
    local tells_patient = patient ~= healer and treat ~= raise
    local outcome = treat(care_of(healer, patient, slips))
    mobile.play_sound(healer, SOUND)
    mobile.message(healer, outcome)
    if tells_patient then
        mobile.message(patient, ("%s has bandaged you."):format(mobile.name(healer)))
    end
end

return first_aid
