-- Whom a spell takes when it is aimed at nobody: that of an area, a field or a creature that picks its own prey.
-- It never makes a criminal of its caster, whether by harm or by help.
local sides = {}

---So that a spell in a crowd stays within its budget, it weighs only so many, the nearest first.
local MOST_CONSIDERED = 60
local EYE_HEIGHT = 14
---A mobile further above or below than this is on another floor.
local STOREY = 16

---Who answers for a mobile: a pet's owner, a summoned creature's caster, or else itself.
---@param serial integer
---@return integer
function sides.master(serial)
    local state = pet.order(serial)
    return state and state.owner or npc.get_prop(serial, "summon.master") or serial
end

---Whether a caster's magic may harm another. A player's spares the innocent, the party, allied guilds and
---their pets; a murderer's spares all but the first. A wild creature's takes players, their pets, and whom it fights.
---@param caster integer
---@param other integer
---@return boolean
function sides.is_foe(caster, other)
    local ours, theirs = sides.master(caster), sides.master(other)
    local standing = mobile.notoriety(other, caster)
    if ours == theirs or standing == "invulnerable" or mobile.is_dead(other) or world.is_staff(other) then
        return false
    elseif not mobile.is_player(ours) then
        return mobile.is_player(theirs) or combat.target(caster) == other or combat.target(other) == caster
    end
    return not party.together(ours, theirs)
        and guild.standing(ours, theirs) ~= "ally"
        and (standing ~= "innocent" and standing ~= "ally" or mobile.is_murderer(ours))
end

---Whether a caster's magic helps another: one of its own, or for a player anyone whom it is lawful to help.
---@param caster integer
---@param other integer
---@return boolean
function sides.is_friend(caster, other)
    local ours, standing = sides.master(caster), mobile.notoriety(other, caster)
    return not mobile.is_dead(other)
        and (ours == sides.master(other) or mobile.is_player(ours) and (standing == "innocent" or standing == "ally"))
end

---The mobiles round a place that pass a test, and that no wall or floor shelters from it.
---@param caster integer
---@param at Place
---@param radius integer
---@param test fun(caster: integer, other: integer): boolean
---@return integer[]
function sides.near(caster, at, radius, test)
    local found, all = {}, world.mobiles_in_range(at.map, at.x, at.y, radius)
    for i = 1, math.min(#all, MOST_CONSIDERED) do
        local there = mobile.location(all[i])
        if
            math.abs(there.z - at.z) < STOREY
            and test(caster, all[i])
            and world.line_of_sight(at.map, at.x, at.y, at.z + EYE_HEIGHT, there.x, there.y, there.z + EYE_HEIGHT)
        then
            found[#found + 1] = all[i]
        end
    end
    return found
end

return sides
