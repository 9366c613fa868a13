-- The spells that raise and lower stats, by 1 and a tenth of the caster's Magery.
local damage = require("magery.damage")
local magery = require("common.magery")

local stats = {}

stats.ALL = { "strength", "dexterity", "intelligence" }

---@param caster integer
---@return integer
local function amount_of(caster)
    return 1 + math.floor(magery.points(caster, "magery") / 10)
end

---Has an effect of the same size start its time again, unless it has longer to run.
---@param serial integer
---@param name string
---@param amount integer
---@param seconds number
---@return boolean matched false if a stronger one is in the way
local function prolong(serial, name, amount, seconds)
    for _, running in ipairs(effect.list(serial)) do
        if running.name == name and running.level == amount then
            return running.seconds >= seconds or effect.renew(serial, name, seconds)
        end
    end
    return false
end

---@param caster integer
---@param serial integer
---@param names string[]
---@param kind "bonus"|"curse"
---@param seconds number
local function shift(caster, serial, names, kind, seconds)
    local amount, took = amount_of(caster), false
    for _, stat in ipairs(names) do
        local began = kind == "bonus" and mobile.add_stat_bonus(serial, stat, amount, seconds, true)
            or kind == "curse" and mobile.add_stat_curse(serial, stat, amount, seconds)
        took = began or prolong(serial, stat .. "_" .. kind, amount, seconds) or took
    end
    if not took then
        mobile.message(caster, ("A stronger spell is on %s already."):format(serial == caster and "you" or mobile.name(serial)))
    end
end

---Curses a victim: for half the time, if it resists.
---@param caster integer
---@param victim integer
---@param info SpellInfo
---@param names string[]
function stats.lower(caster, victim, info, names)
    local share = magery.resists(caster, victim, info.circle) and 0.5 or 1
    magery.show(caster, victim, info)
    damage.jolt(victim)
    shift(caster, victim, names, "curse", magery.duration(caster) * share)
end

---The hooks of a spell that lowers some stats.
---@param names string[]
---@return table
function stats.curse(names)
    return {
        cast = function(caster, target, info)
            stats.lower(caster, target.serial, info, names)
        end,
    }
end

---The hooks of a spell that raises some stats.
---@param names string[]
---@return table
function stats.blessing(names)
    return {
        check = magery.living,
        cast = function(caster, target, info)
            magery.show(caster, target.serial, info)
            shift(caster, target.serial, names, "bonus", magery.duration(caster))
        end,
    }
end

return stats
