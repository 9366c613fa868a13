-- How creatures choose their spells. They cast as players do, but with no book and no reagents.
-- A template's spell_circles is the highest circle that it knows.
local behaviour = require("common.behaviour")

local npc_spells = {}

---@class NpcSpell
---@field key string
---@field weight integer? how likely it is among those that suit (default 1)
---@field suits (fun(caster: integer, foe: integer): any)? whether it is worth casting now

local RANGE = 10
local SECONDS_BETWEEN_SPELLS = 6

---@param caster integer
---@return boolean
local function needs_healing(caster)
    local stats = mobile.stats(caster)
    return stats.hits * 2 < stats.hits_max and not mobile.poison_level(caster)
end

---A harmful spell goes to the foe, and any other to the caster.
---@type NpcSpell[]
npc_spells.all = {
    { key = "magic_arrow" },
    { key = "heal", weight = 2, suits = needs_healing },
    { key = "harm", suits = function(caster, foe) return behaviour.is_near(caster, foe, 1) end },
    { key = "cure", weight = 8, suits = function(caster) return mobile.poison_level(caster) end },
    { key = "fireball", weight = 2 },
    { key = "poison", suits = function(_, foe) return not mobile.poison_level(foe) end },
    { key = "lightning", weight = 3 },
    { key = "greater_heal", weight = 6, suits = needs_healing },
    { key = "curse", suits = function(_, foe) return not effect.remaining(foe, "strength_curse") end },
    { key = "paralyze", suits = function(caster, foe) return not mobile.flags(foe).frozen and not behaviour.is_near(caster, foe, 2) end },
    { key = "energy_bolt", weight = 3 },
    { key = "explosion", weight = 2 },
    { key = "dispel", weight = 12, suits = function(_, foe) return npc.get_prop(foe, "summon.master") end },
    { key = "flamestrike", weight = 3 },
}

---What data/spells.toml says of each, kept from the first time that it is asked.
---@type table<string, table|false>
local infos = {}

---Draws one of the spells that suit, and that the caster knows and has the mana for.
---@param caster integer
---@param foe integer
---@param circles integer
---@return string? key
local function choose(caster, foe, circles)
    local mana, total, chosen = mobile.stats(caster).mana, 0, nil
    for _, known in ipairs(npc_spells.all) do
        if infos[known.key] == nil then
            infos[known.key] = spell.info(known.key) or false
        end
        local info, weight = infos[known.key], known.weight or 1
        if info and info.enabled and info.circle <= circles and info.mana <= mana and (not known.suits or known.suits(caster, foe)) then
            total = total + weight
            chosen = math.random(total) <= weight and known.key or chosen
        end
    end
    return chosen
end

---Gives a caster whose template has no Magery, or no Evaluating Intelligence, as much as its circles call for.
---@param caster integer
---@param circles integer
local function school(caster, circles)
    for _, name in ipairs({ "magery", "evaluating_intelligence" }) do
        if mobile.skill(caster, name).value == 0 then
            mobile.set_skill(caster, name, math.min(30 + 10 * circles, 100))
        end
    end
end

---Begins a spell, if the NPC is ready and sees the foe that it fights. True while it casts, and so should stand still.
---@param caster integer
---@param foe integer
---@return boolean
function npc_spells.try(caster, foe)
    local circles = npc.spell_circles(caster)
    if not circles then
        return false
    elseif spell.is_casting(caster) then
        return true
    elseif not npc.can_see(caster, foe, RANGE) or not behaviour.cooled_down(caster, "creature.next_spell", SECONDS_BETWEEN_SPELLS) then
        return false
    end
    local key = choose(caster, foe, circles)
    if not key then
        return false
    end
    school(caster, circles)
    npc.look_at(caster, foe)
    return spell.cast(caster, key)
end

return npc_spells
