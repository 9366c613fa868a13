-- The arena's ground: where things are, and the gates, markers and flags that stand there.

---@alias Team "red"|"blue"

local field = {}

local MAP = MapType.Felucca
local ENTRANCE, CENTRE = { x = 1342, y = 1990 }, { x = 1276, y = 2052 }
local RADIUS, BASE_DISTANCE, MARKER_SPACING = 20, 9, 2
local SIDE = { red = -1, blue = 1 }

field.TEAMS = { "red", "blue" }
field.HUE = { red = 0x26, blue = 0x03 }

ecs.declare("arena_flag", { team = "string", score = "integer", carrier = "serial", shielded_until = "integer" })

---@param x integer
---@param y integer
---@return Place
local function ground(x, y)
    return { map = MAP, x = x, y = y, z = world.standing_z(MAP, x, y, 127) or 0 }
end

---@param a Place?
---@param b { x: integer, y: integer }
---@param tiles integer
---@return boolean
function field.within(a, b, tiles)
    return a ~= nil and a.map == MAP and math.max(math.abs(a.x - b.x), math.abs(a.y - b.y)) <= tiles
end

---@param at Place?
---@param margin integer? tiles beyond the edge that count too
---@return boolean
function field.contains(at, margin)
    return field.within(at, CENTRE, RADIUS + (margin or 0))
end

---Where a team's flag stands.
---@param team Team
---@return Place
function field.stand(team)
    return ground(CENTRE.x + SIDE[team] * BASE_DISTANCE, CENTRE.y)
end

---Where a team's players arrive, behind their flag.
---@param team Team
---@return Place
function field.base(team)
    return ground(CENTRE.x + SIDE[team] * (BASE_DISTANCE + 3), CENTRE.y)
end

---@return Place
function field.entrance()
    return ground(ENTRANCE.x, ENTRANCE.y)
end

---@param template string
---@param at Place
---@return integer? serial
local function place(template, at)
    return item.create(template, MAP, at.x, at.y, at.z)
end

---The flags as they last were, for the score of one that is deleted.
---@type table<Team, table>
local last = {}

---Each team's flag, with its component's fields. One that is missing is made anew at its stand.
---@return table<Team, table>
function field.flags()
    local flags = {}
    for _, serial in ipairs(ecs.query { with = { "arena_flag" } }) do
        local flag = ecs.get(serial, "arena_flag")
        flag.serial, flags[flag.team] = serial, flag
    end
    for _, team in ipairs(field.TEAMS) do
        if not flags[team] then
            local serial = assert(place("arena_flag", field.stand(team)))
            item.set_hue(serial, field.HUE[team])
            item.set_name(serial, "the " .. team .. " flag")
            ecs.add(serial, "arena_flag", { team = team, score = last[team] and last[team].score or 0 })
            flags[team] = ecs.get(serial, "arena_flag")
            flags[team].serial = serial
        end
    end
    last = flags
    return flags
end

---Lines the outermost tiles of the field with small flags, in the colour of the half that they are in.
local function mark_edge()
    for along = -RADIUS, RADIUS - 1, MARKER_SPACING do
        for _, offset in ipairs({ { along, -RADIUS }, { RADIUS, along }, { -along, RADIUS }, { -RADIUS, -along } }) do
            local x, y = CENTRE.x + offset[1], CENTRE.y + offset[2]
            local marker = world.standing_z(MAP, x, y, 127) and place("arena_marker", ground(x, y))
            if marker and x ~= CENTRE.x then
                item.set_hue(marker, field.HUE[x < CENTRE.x and "red" or "blue"])
            end
        end
    end
end

---Places the gates and the markers once in a world's life, so that staff may take them away, and any missing flag.
function field.build()
    if not world.get_prop("arena.built") then
        if not place("arena_gate", field.entrance()) then
            return
        end
        world.set_prop("arena.built", true)
        item.set_name(place("arena_gate", ground(CENTRE.x, CENTRE.y - 6)), "moongate to Britain")
    end
    if not world.get_prop("arena.marked") then
        world.set_prop("arena.marked", true)
        mark_edge()
        for _, flag in pairs(field.flags()) do -- an older world's look like cloaks
            item.delete(flag.serial)
        end
    end
    field.flags()
end

return field
