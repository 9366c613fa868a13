-- A plank is the way aboard and ashore. A locked one lets only those with a key aboard, and draws itself in again.
local ship = require("boats.ship")

boat_plank = {}

local SECONDS_OUT = 5
---How far one who walks off a plank gets, and how far up or down.
local LEAP, CLIMB = 6, 12

---The nearest dry land in line with a plank. A house or another ship is not.
---@param from Place
---@param side DirectionType
---@return Place?
local function landing(from, side)
    for tiles = 1, LEAP do
        local x, y = ship.along(from, side, tiles)
        local z = world.standing_z(from.map, x, y, from.z + CLIMB)
        if structure.at(from.map, x, y) then
            return nil
        elseif z and z >= from.z - CLIMB and world.line_of_sight(from.map, from.x, from.y, from.z + 14, x, y, z + 14) then
            return { map = from.map, x = x, y = y, z = z }
        end
    end
end

---@param plank integer
---@param hull integer
---@param user integer
local function board(plank, hull, user)
    local deck = ship.deck_beside(hull, item.location(plank), (boat.plank(plank).side + 4) % 8)
    if not deck then
        mobile.message(user, "Something blocks the deck on this side.")
    elseif mobile.flags(user).frozen then
        mobile.message(user, "You cannot move.")
    else
        mobile.teleport(user, deck.x, deck.y, deck.z)
    end
end

---@param plank integer
---@param user integer
---@return boolean
function boat_plank.on_use(plank, user)
    local hull = boat.of(plank)
    if not hull then
        return false
    end
    local open, aboard = boat.plank(plank).open, boat.of(user) == hull
    if open and aboard then
        if not boat.set_plank(plank, false) then
            mobile.message(user, "The plank must be clear before it is drawn in.")
        end
    elseif not aboard and item.is_locked(plank) and not ship.has_key(hull, user) then
        mobile.message(user, "That plank is locked.")
    else
        ship.tend(hull)
        item.start_timer(plank, "draw_in", SECONDS_OUT)
        if open then
            board(plank, hull, user)
        else
            boat.set_plank(plank, true)
        end
    end
    return true
end

---@param plank integer
function boat_plank.on_timer(plank)
    if boat.plank(plank) and item.is_locked(plank) and not boat.set_plank(plank, false) then
        item.start_timer(plank, "draw_in", SECONDS_OUT)
    end
end

---@param plank integer
---@param player integer
function boat_plank.on_move_over(plank, player)
    local state = boat.plank(plank)
    if not state or not state.open or (mobile.direction(player) - state.side + 1) % 8 > 2 then -- not heading outward
        return
    end
    local shore = landing(mobile.location(player), state.side)
    if shore then
        mobile.teleport(player, shore.x, shore.y, shore.z)
        ship.stop_if_unmanned(boat.of(plank))
    end
end
