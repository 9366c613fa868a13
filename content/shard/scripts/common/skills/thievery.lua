-- What follows when a snoop or a thief is noticed.
local skill_use = require("common.skill_use")
local town_watch = require("common.town_watch")

local thievery = {}

local WITNESS_RANGE = 8

---Tells the victim and the players near what someone was seen to do.
---@param culprit integer
---@param victim integer
---@param deed string such as "steal from"
function thievery.expose(culprit, victim, deed)
    skill_use.reveal(culprit)
    local name = mobile.name(culprit)
    for _, witness in ipairs(skill_use.mobiles_near(mobile.location(culprit), WITNESS_RANGE)) do
        if witness ~= culprit and mobile.is_player(witness) then
            mobile.message(witness, ("You notice %s try to %s %s."):format(name, deed, witness == victim and "you" or mobile.name(victim)))
        end
    end
    mobile.message(culprit, "You have been noticed!")
end

---It is a crime against an innocent, and a townsperson then calls the guards. Any other NPC attacks.
---@param culprit integer
---@param victim integer
function thievery.answer_for(culprit, victim)
    local innocent = mobile.notoriety(victim, culprit) == "innocent"
    if innocent then
        mobile.set_criminal(culprit, true)
    end
    if mobile.is_player(victim) or pet.order(victim) then
        return
    elseif not innocent then
        combat.attack(victim, culprit)
    elseif not skill_use.is_creature(victim) then
        npc.say(victim, "Guards! A thief!")
        town_watch.call(victim)
    end
end

return thievery
