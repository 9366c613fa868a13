-- Always finds the invisible. Against hiding, it is Magery and Detecting Hidden against Hiding and Stealth.
local magery = require("common.magery")
local sides = require("magery.sides")

reveal = {}

---@param caster integer
---@param other integer
---@return boolean
local function finds(caster, other)
    if not mobile.flags(other).hidden or mobile.is_dead(other) or world.is_staff(other) then
        return false
    end
    local seeking = magery.points(caster, "magery") + magery.points(caster, "detecting_hidden")
    local hiding = magery.points(other, "hiding") + magery.points(other, "stealth")
    return effect.remaining(other, "invisibility") ~= nil or math.random() * 2 * hiding < seeking
end

---@type SpellHook
function reveal.cast(caster, target, info)
    magery.show_at(target, info)
    for _, found in ipairs(sides.near(caster, target, 1 + math.floor(magery.points(caster, "magery") / 20), finds)) do
        mobile.set_hidden(found, false)
        magery.show(caster, found, info)
        mobile.message(found, "You have been revealed!")
    end
end
