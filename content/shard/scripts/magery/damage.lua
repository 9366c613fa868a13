-- The spells that wound.
local magery = require("common.magery")
local sides = require("magery.sides")

local damage = {}

---A player's spells do this many times their damage to beasts and monsters.
local AGAINST_CREATURES = 2
local STORM_RADIUS = 2
---Up to so many each take a storm's whole damage, and more share that of so many.
local STORM_SHARES = 2

---@class Blow
---@field dice string
---@field element string
---@field resisted number? the share that is left to one who resists (default 0.75)
---@field lightning boolean? whether a bolt comes from the sky

---What the two sides' skills make of a spell's damage.
---@param caster integer
---@param victim integer
---@return number
local function scale(caster, victim)
    local lead = magery.points(caster, "evaluating_intelligence") - magery.points(victim, "resisting_spells")
    local factor = 1 + lead / (lead > 0 and 500 or 200) + (magery.points(caster, "magery") - 100) / 400
    local is_creature = not mobile.is_player(victim) and mobile.body_type(victim) ~= BodyType.Human
    return is_creature and mobile.is_player(caster) and factor * AGAINST_CREATURES or factor
end

---Shows a spell on a victim, and wounds it by a share of the dice.
---@param caster integer
---@param victim integer
---@param info SpellInfo
---@param blow Blow
---@param share number? 1 by default
function damage.strike(caster, victim, info, blow, share)
    local amount = dice.roll(blow.dice) * (share or 1) * scale(caster, victim)
    if info.resistable and magery.resists(caster, victim, info.circle) then
        amount = amount * (blow.resisted or 0.75)
    end
    if blow.lightning then
        effect.lightning(victim)
    end
    magery.show(caster, victim, info)
    combat.damage(victim, math.max(1, math.floor(amount)), caster, blow.element)
end

---The hooks of a spell that wounds the one it is aimed at.
---@param blow Blow
---@return table
function damage.bolt(blow)
    return {
        cast = function(caster, target, info)
            damage.strike(caster, target.serial, info, blow)
        end,
    }
end

---The hooks of a spell that wounds the foes round a place.
---@param blow Blow
---@return table
function damage.storm(blow)
    return {
        check = magery.not_in_town,
        cast = function(caster, target, info)
            local victims = sides.near(caster, target, STORM_RADIUS, sides.is_foe)
            for _, victim in ipairs(victims) do
                damage.strike(caster, victim, info, blow, math.min(1, STORM_SHARES / #victims))
            end
            if #victims == 0 then
                magery.show_at(target, info)
                mobile.message(caster, "There is no foe there.")
            end
        end,
    }
end

---The level of a caster's poison, from 0 to 3, by Magery and Poisoning together.
---@param caster integer
---@return integer
function damage.poison_level(caster)
    local total = magery.points(caster, "magery") + magery.points(caster, "poisoning")
    return total >= 200 and 3 or total > 170 and 2 or total > 130 and 1 or 0
end

---How long a caster's paralysis holds.
---@param caster integer
---@return number seconds
function damage.paralysis_seconds(caster)
    return 7 + magery.points(caster, "magery") / 5
end

---What any harmful spell does that takes no hits: it ruins the victim's own spell, and ends a paralysis.
---@param victim integer
function damage.jolt(victim)
    spell.disturb(victim)
    mobile.release_paralysis(victim)
end

---The hooks of a spell that takes mana, unless it is resisted.
---@param take fun(caster: integer, mana: integer): integer how much of the victim's mana goes
---@return table
function damage.drain(take)
    return {
        cast = function(caster, target, info)
            local victim = target.serial
            magery.show(caster, victim, info)
            damage.jolt(victim)
            if not magery.resists(caster, victim, info.circle) then
                local taken = take(caster, mobile.stats(victim).mana)
                mobile.set_stats(victim, { mana = mobile.stats(victim).mana - taken })
            end
        end,
    }
end

return damage
