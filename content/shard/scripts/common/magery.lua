-- What all spells' scripts share; the folder magery/ has what some do. Before a script's cast, the engine
-- has taken the payment and, for a spell aimed at a mobile, has told the law.
local magery = {}

---@class SpellTarget
---@field kind "none"|"mobile"|"item"|"location"
---@field serial integer for a mobile or an item
---@field map integer for a location, as are x, y and z
---@field x integer
---@field y integer
---@field z integer

---@class SpellInfo
---@field id integer
---@field key string
---@field name string
---@field circle integer
---@field mana integer
---@field sound integer
---@field effect integer
---@field effect_duration integer
---@field projectile integer
---@field projectile_speed integer
---@field harmful boolean
---@field resistable boolean
---@field scroll boolean whether it is cast from one
---@field reflected boolean?
---@field reflector integer?

---@alias SpellHook fun(caster: integer, target: SpellTarget, info: SpellInfo): integer|string|false|nil

---How far above or below the place aimed at a spell looks for the ground.
local STEP_HEIGHT = 10

---A skill's points; 0 for one who has left the world.
---@param serial integer
---@param name string
---@return number
function magery.points(serial, name)
    local known = mobile.skill(serial, name)
    return known and known.value or 0
end

---How long a caster's blessings, curses and disguises last: two minutes for a grandmaster.
---@param caster integer
---@return number seconds
function magery.duration(caster)
    return 1 + 1.2 * magery.points(caster, "magery")
end

---Plays the missile, the effect and the sound that data/spells.toml gives a spell, at a mobile or an item.
---@param caster integer
---@param target integer
---@param info SpellInfo
function magery.show(caster, target, info)
    if info.projectile ~= 0 then
        effect.moving(info.reflector or caster, target, info.projectile, { speed = info.projectile_speed })
    end
    if info.effect ~= 0 then
        effect.on(target, info.effect, { duration = info.effect_duration })
    end
    if info.sound ~= 0 and not mobile.play_sound(target, info.sound) then
        item.play_sound(target, info.sound)
    end
end

---Plays a spell's effect and sound at a place.
---@param at Place
---@param info SpellInfo
function magery.show_at(at, info)
    if info.effect ~= 0 then
        effect.at(at.map, at.x, at.y, at.z, info.effect, { duration = info.effect_duration })
    end
    if info.sound ~= 0 then
        world.play_sound(at.map, at.x, at.y, at.z, info.sound)
    end
end

---Rolls whether a victim resists, and tells one who does. Only a spell that is hard enough teaches the skill.
---@param caster integer
---@param victim integer
---@param circle integer
---@return boolean
function magery.resists(caster, victim, circle)
    local own = mobile.skill(victim, "resisting_spells")
    local strength = (magery.points(caster, "magery") - 20) / 5 + 5 * circle
    if own.value < 10 * circle + (circle > 6 and 50 or 25) and mobile.is_player(victim) then
        skill.check(victim, "resisting_spells", 0, own.cap)
    end
    if math.random() * 200 >= math.max(own.value / 5, own.value - strength) then
        return false
    end
    mobile.message(victim, "You feel yourself resisting the magic.")
    return true
end

---The ground at about the height of a place, if there is room to stand there.
---@param at Place
---@param among_mobiles boolean? true if someone may be there already
---@return Place?
function magery.footing(at, among_mobiles)
    local z = world.standing_z(at.map, at.x, at.y, math.min(at.z + STEP_HEIGHT, 127))
    if z and z >= at.z - STEP_HEIGHT and world.can_fit(at.map, at.x, at.y, z, 0, not among_mobiles) then
        return { map = at.map, x = at.x, y = at.y, z = z }
    end
end

---Whether a place is in a house of which a caster is no friend. The shard itself refuses a spell that is aimed there.
---@param caster integer
---@param at Place
---@return boolean
function magery.is_anothers_house(caster, at)
    local home = house.at(at.map, at.x, at.y, at.z)
    return home ~= nil and not house.has_rank(home, caster, "friend")
end

---The check of a spell that the guards do not allow: neither its caster nor its place may be in town.
---@type SpellHook
function magery.not_in_town(caster, target)
    for _, at in ipairs({ mobile.location(caster), target.kind == "location" and target or nil }) do
        if world.is_guarded(at.map, at.x, at.y, at.z) then
            return "That spell cannot be cast in town."
        end
    end
end

---The check of a spell that does nothing for a ghost.
---@type SpellHook
function magery.living(_, target)
    if mobile.is_dead(target.serial) then
        return "The dead are past such help."
    end
end

return magery
