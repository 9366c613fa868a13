-- Runes, and where the regions let magic go. The travel rule judges each trip as it is made.
local magery = require("common.magery")

local runes = {}

-- A marked rune has it. A template may give one, as components.rune = { map = 0, x = 1337, y = 1999, z = 5 }.
ecs.declare("rune", { map = "integer", x = "integer", y = "integer", z = "integer" })

local MARKED_HUE = 0x47E

---@param serial integer
---@return boolean
function runes.is_rune(serial)
    return item.template(serial) == "recall_rune" or ecs.has(serial, "rune")
end

---@param rune integer
---@param place string
---@return boolean
function runes.name(rune, place)
    return item.set_name(rune, "rune to " .. place)
end

---@param rune integer
---@param at Place
function runes.mark(rune, at)
    ecs.add(rune, "rune", { map = at.map, x = at.x, y = at.y, z = at.z })
    runes.name(rune, world.rune_place(at.map, at.x, at.y, at.z))
    item.set_hue(rune, MARKED_HUE)
end

---Where one would stand who followed a rune, if it is marked and the place is free.
---@param rune integer
---@return Place?
function runes.destination(rune)
    local marked = ecs.get(rune, "rune")
    return marked and magery.footing(marked, true)
end

---Why a way of travel from one place to another is barred, if it is.
---@param way "recall"|"gate"|"teleport"
---@param from Place
---@param to Place
---@param welcome integer? a boat that the traveller may land on
---@return string?
function runes.barred(way, from, to, welcome)
    local hull = boat.at(to.map, to.x, to.y, to.z)
    if not world.travel_allowed(from.map, from.x, from.y, from.z, way .. "_out") then
        return "Something here keeps the spell from taking you away."
    elseif not world.travel_allowed(to.map, to.x, to.y, to.z, way .. "_in") then
        return "Something there keeps the spell out."
    elseif hull and hull ~= welcome then
        return "The spell cannot take you aboard that ship."
    end
end

---Why a caster cannot leave by its own magic, if it cannot.
---@param caster integer
---@return string?
function runes.burden(caster)
    if mobile.is_player(caster) and mobile.weight(caster) > mobile.max_weight(caster) then
        return "You carry too much for the spell to move you."
    end
end

---Why a caster cannot follow an item by a way of travel, if it cannot.
---@param caster integer
---@param rune integer
---@param way "recall"|"gate"
---@return string|integer?
function runes.refusal(caster, rune, way)
    local to = runes.destination(rune)
    if not runes.is_rune(rune) then
        return "That is no rune."
    elseif not ecs.has(rune, "rune") then
        return "That rune is not marked yet."
    elseif not to then
        return "Something blocks the place of that rune."
    end
    local ask = way == "recall" and travel.refusal or travel.objection -- the rule judges each step through a gate
    return runes.barred(way, mobile.location(caster), to) or ask(caster, to.map, to.x, to.y, to.z)
end

return runes
