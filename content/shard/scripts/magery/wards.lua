-- Wards, which the engine reads from props. Each is a timed effect too, which shows its icon and takes the props with it.
local magery = require("common.magery")

local wards = {}

---Declares a ward, and gives the function that raises or renews it.
---@param name string that of its effect and its icon
---@param title string
---@param keys string[] its props
---@return fun(serial: integer, seconds: number, ...: any) raise takes a value for each prop
function wards.declare(name, title, keys)
    local function set_props(serial, values)
        for i, key in ipairs(keys) do
            mobile.set_prop(serial, key, values[i])
        end
    end
    effect.declare(name, {
        icon = name,
        title = title,
        on_end = function(serial)
            if not effect.remaining(serial, name) then -- or it has been raised again since
                set_props(serial, {})
            end
        end,
    })
    return function(serial, seconds, ...)
        if effect.apply(serial, name, seconds) or effect.renew(serial, name, seconds) then
            set_props(serial, { ... })
        end
    end
end

local raise_protection = wards.declare("protection", "Protection", { "magic.armor", "magic.armor_until" })

---Adds 1 and a tenth of the caster's Magery to a mobile's armour, unless it has a better protection.
---@param caster integer
---@param serial integer
---@param info SpellInfo
function wards.protect(caster, serial, info)
    local rating, seconds = 1 + math.floor(magery.points(caster, "magery") / 10), magery.duration(caster)
    magery.show(caster, serial, info)
    if rating >= (mobile.get_prop(serial, "magic.armor") or 0) then
        raise_protection(serial, seconds, rating, world.now() + math.ceil(seconds))
    else
        mobile.message(caster, ("A stronger ward is on %s already."):format(serial == caster and "you" or mobile.name(serial)))
    end
end

return wards
