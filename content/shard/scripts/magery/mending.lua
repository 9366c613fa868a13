-- The spells that heal and cure.
local magery = require("common.magery")

local mending = {}

---The hooks of a spell that gives hits: a share of the caster's Magery, and a roll.
---@param share number
---@param roll string dice
---@return table
function mending.heal(share, roll)
    return {
        check = function(caster, target, info)
            return magery.living(caster, target, info) or mobile.poison_level(target.serial) and "The poison must be cured first." or nil
        end,
        cast = function(caster, target, info)
            magery.show(caster, target.serial, info)
            combat.heal(target.serial, math.floor(magery.points(caster, "magery") * share) + dice.roll(roll))
        end,
    }
end

---Tries a caster's Magery against a patient's poison, if it has any, and tells both how it went.
---@param caster integer
---@param patient integer
function mending.try_cure(caster, patient)
    local level = mobile.poison_level(patient)
    if not level then
        return
    elseif math.random(100) > 100 + 0.75 * magery.points(caster, "magery") - 17.5 * (level + 1) then
        mobile.message(caster, "The poison is too strong for the spell, this time.")
        return
    end
    combat.cure(patient)
    mobile.message(patient, "You are cured of the poison.")
    if patient ~= caster then
        mobile.message(caster, ("You have cured %s."):format(mobile.name(patient)))
    end
end

return mending
