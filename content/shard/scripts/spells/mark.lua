local magery = require("common.magery")
local runes = require("magery.runes")

mark = {}

---@type SpellHook
function mark.check(caster, target)
    local at = mobile.location(caster)
    if not runes.is_rune(target.serial) then
        return "That is no rune."
    elseif item.owner(target.serial) ~= caster then
        return "The rune must be in your backpack."
    elseif boat.of(caster) or not world.travel_allowed(at.map, at.x, at.y, at.z, "mark") then
        return "No rune can be marked here."
    elseif magery.is_anothers_house(caster, at) then
        return "Only its friends can mark a rune in a house."
    end
end

---@type SpellHook
function mark.cast(caster, target, info)
    runes.mark(target.serial, mobile.location(caster))
    magery.show(caster, caster, info)
end
