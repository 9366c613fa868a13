-- Teleporters and temporary moongates: items that lead to the one place in their props.

---@alias Place { map: integer|string, x: integer, y: integer, z: integer }

local gates = {}

local KEYS = { "map", "x", "y", "z" }

---Where an item leads, if its props say. With no map, it is the item's own.
---@param gate integer
---@return Place?
local function destination_of(gate)
    local at = item.location(gate)
    local function number(key)
        return tonumber(item.get_prop(gate, "destination." .. key) or "")
    end
    local to = at and {
        map = map.to_id(item.get_prop(gate, "destination.map") or at.map),
        x = number("x"),
        y = number("y"),
        z = number("z") or 0,
    }
    return to and to.x and to.y and to or nil
end

---Sends a mobile where an item leads.
---@param way fun(traveller: integer, gate: integer, map: integer, x: integer, y: integer, z: integer): boolean
---@param gate integer
---@param traveller integer
function gates.send(way, gate, traveller)
    local to = destination_of(gate)
    if to then
        way(traveller, gate, to.map, to.x, to.y, to.z)
    end
end

---Makes an item that leads from one place to another.
---@param template string "teleporter", "moongate", or one based on them
---@param from Place
---@param to Place
---@return integer? serial
function gates.place(template, from, to)
    local gate = item.create(template, map.to_id(from.map), from.x, from.y, from.z)
    if gate then
        for _, key in ipairs(KEYS) do
            item.set_prop(gate, "destination." .. key, to[key])
        end
    end
    return gate
end

---Opens a moongate at each of two places, leading to the other.
---@param here Place
---@param there Place
---@param seconds number? Until they close: 30, and at most 60.
function gates.open_pair(here, there, seconds)
    for _, ends in ipairs({ { here, there }, { there, here } }) do
        local gate = gates.place("moongate", ends[1], ends[2])
        if gate then
            item.start_timer(gate, "close", seconds or 30)
        end
    end
end

return gates
