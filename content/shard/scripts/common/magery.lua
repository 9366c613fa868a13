-- What the spells' scripts share. The engine has taken the payment and told the law before they run.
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

---@param serial integer
---@param name string
---@return number
function magery.points(serial, name)
    return mobile.skill(serial, name).value
end

---Plays the missile, the effect and the sound that data/spells.toml gives a spell.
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
    if info.sound ~= 0 then
        mobile.play_sound(target, info.sound)
    end
end

---Makes the cast hook of a spell that only hurts.
---@param damage string dice
---@param element string
---@return SpellHook
function magery.bolt(damage, element)
    return function(caster, target, info)
        magery.show(caster, target.serial, info)
        combat.damage(target.serial, dice.roll(damage), caster, element)
    end
end

return magery
