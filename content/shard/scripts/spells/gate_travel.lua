-- A gate leads both ways, so each end must allow both.
local gates = require("common.gates")
local magery = require("common.magery")
local runes = require("magery.runes")

gate_travel = {}

local SECONDS = 30

---@param at Place
---@return boolean
local function has_gate(at)
    for _, other in ipairs(world.items_in_range(at.map, at.x, at.y, 0)) do
        if item.template(other) == "moongate" or item.template(other) == "public_moongate" then
            return true
        end
    end
    return false
end

---@type SpellHook
function gate_travel.check(caster, target)
    local here, there = mobile.location(caster), runes.destination(target.serial)
    return runes.refusal(caster, target.serial, "gate")
        or runes.barred("gate", there, here) and "No gate can join this place to that."
        or (has_gate(here) or has_gate(there)) and "A gate stands there already."
        or nil
end

---@type SpellHook
function gate_travel.cast(caster, target, info)
    local here, there = mobile.location(caster), runes.destination(target.serial)
    gates.open_pair(here, there, SECONDS)
    magery.show_at(here, info)
    magery.show_at(there, info)
    mobile.message(caster, "You open a gate to another place.")
end
