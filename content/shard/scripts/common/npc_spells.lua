-- The spells that creatures cast. A template's spell_circles is the highest circle that it knows.
local behaviour = require("common.behaviour")

local npc_spells = {}

---@class NpcSpell
---@field circle integer
---@field words string
---@field sound integer
---@field suits (fun(caster: integer, target: integer): boolean)? whether it is worth casting now
---@field cast fun(caster: integer, target: integer)

local RANGE = 10
local SECONDS_BETWEEN_SPELLS = 6
local MANA_BY_CIRCLE = { 4, 6, 9, 11, 14, 20, 40, 50 }

---@param caster integer
---@return boolean
local function is_badly_hurt(caster)
    local stats = mobile.stats(caster)
    return stats.hits * 2 < stats.hits_max
end

---@param hits string dice
---@return fun(caster: integer)
local function healing(hits)
    return function(caster)
        effect.on(caster, EffectGraphicType.SparkleHeal)
        combat.heal(caster, dice.roll(hits))
    end
end

---@param graphic EffectGraphicType
---@param damage string dice
---@param element string
---@return fun(caster: integer, target: integer)
local function missile(graphic, damage, element)
    return function(caster, target)
        effect.moving(caster, target, graphic)
        combat.damage(target, dice.roll(damage), caster, element)
    end
end

---@type NpcSpell[]
npc_spells.all = {
    { circle = 1, words = "In Por Ylem", sound = 0x1E5, cast = missile(EffectGraphicType.SmallFireball, "1d4+2", "fire") },
    { circle = 1, words = "In Mani", sound = 0x1F2, suits = is_badly_hurt, cast = healing("1d5+4") },
    { circle = 3, words = "Vas Flam", sound = 0x15E, cast = missile(EffectGraphicType.LargeFireball, "1d7+6", "fire") },
    {
        circle = 3,
        words = "In Nox",
        sound = 0x205,
        suits = function(_, target)
            return mobile.poison_level(target) == nil
        end,
        cast = function(caster, target)
            effect.on(target, EffectGraphicType.SparkleCurse)
            combat.poison(target, npc.spell_circles(caster) >= 6 and 1 or 0, caster)
        end,
    },
    {
        circle = 4,
        words = "Por Ort Grav",
        sound = 0x029,
        cast = function(caster, target)
            effect.lightning(target)
            combat.damage(target, dice.roll("1d9+8"), caster, "energy")
        end,
    },
    { circle = 4, words = "In Vas Mani", sound = 0x202, suits = is_badly_hurt, cast = healing("1d10+20") },
    { circle = 6, words = "Corp Por", sound = 0x20A, cast = missile(EffectGraphicType.SmallBolt, "1d12+16", "energy") },
    {
        circle = 7,
        words = "Kal Vas Flam",
        sound = 0x208,
        cast = function(caster, target)
            effect.on(target, EffectGraphicType.FireColumn)
            combat.damage(target, dice.roll("1d15+24"), caster, "fire")
        end,
    },
}

---Casts one of the spells that the NPC knows and has the mana for, if it is ready and sees the target.
---@param caster integer
---@param target integer
---@return boolean
function npc_spells.try(caster, target)
    local circles = npc.spell_circles(caster)
    if not circles or mobile.flags(caster).frozen or not npc.can_see(caster, target, RANGE) then
        return false
    elseif not behaviour.cooled_down(caster, "creature.next_spell", SECONDS_BETWEEN_SPELLS) then
        return false
    end
    local mana, choices = mobile.stats(caster).mana, {}
    for _, known in ipairs(npc_spells.all) do
        if known.circle <= circles and MANA_BY_CIRCLE[known.circle] <= mana and (not known.suits or known.suits(caster, target)) then
            choices[#choices + 1] = known
        end
    end
    if #choices == 0 then
        return false
    end
    local chosen, human = choices[math.random(#choices)], mobile.body_type(caster) == BodyType.Human
    mobile.set_stats(caster, { mana = mana - MANA_BY_CIRCLE[chosen.circle] })
    npc.look_at(caster, target)
    npc.say(caster, chosen.words)
    npc.play_sound(caster, chosen.sound)
    mobile.animate(caster, human and HumanAnimationType.Spell1 or MonsterAnimationType.Stomp)
    chosen.cast(caster, target)
    return true
end

return npc_spells
