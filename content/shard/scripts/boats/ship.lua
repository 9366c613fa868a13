-- What the scripts of boats share: who may do what, names, the way to the docks, and decay.
local behaviour = require("common.behaviour")

local ship = {}

local SECONDS_PER_DAY = 24 * 60 * 60
local LONGEST_NAME = 40
local DOCKS_IN_VIEW = 18

---@param hull integer
---@param player integer
---@return boolean
function ship.has_key(hull, player)
    return world.is_staff(player) or world.carries(player, "key.value", boat.info(hull).lock)
end

---Whoever is aboard commands, unless the rules ask for a key. So the planks are what guards a ship.
---@param hull integer
---@param player integer
---@return boolean
function ship.obeys(hull, player)
    return not world.rule("boats.orders_need_key") or ship.has_key(hull, player)
end

---@param hull integer
---@return boolean
function ship.is_manned(hull)
    for _, rider in ipairs(boat.riders(hull)) do
        if mobile.is_player(rider) then
            return true
        end
    end
    return false
end

---Keeps a ship from sailing off by herself.
---@param hull integer
function ship.stop_if_unmanned(hull)
    if not ship.is_manned(hull) then
        boat.stop(hull)
    end
end

---The name is kept on the deed, so that it outlasts a dry docking.
---@param hull integer
---@return string?
function ship.name(hull)
    return item.get_prop(boat.info(hull).deed or 0, "boat.name")
end

---@param hull integer
---@param name string?
---@return boolean named false if the name is too long
function ship.rename(hull, name)
    if name and #name > LONGEST_NAME then
        return false
    end
    local info = boat.info(hull)
    item.set_prop(info.deed or 0, "boat.name", name)
    item.set_name(info.tillerman or 0, name and "tillerman of the " .. name)
    return true
end

---Where Recall takes the holder of a key: to the deck of its ship, just astern of the mast.
---@param key integer
---@return Place?
function ship.deck_of(key)
    local hull = tonumber(tostring(item.get_prop(key, "key.value")):match("^boat:(%d+)$") or "")
    local info = hull and boat.info(hull)
    if info then
        return ship.deck_beside(hull, item.location(hull), (info.facing + 4) % 8)
    end
end

---The place on a deck that is next to another.
---@param hull integer
---@param at Place
---@param side DirectionType
---@return Place?
function ship.deck_beside(hull, at, side)
    local x, y = ship.along(at, side, 1)
    local z = world.standing_z(at.map, x, y, item.location(hull).z + 8)
    return z and boat.at(at.map, x, y, z) == hull and { map = at.map, x = x, y = y, z = z } or nil
end

local STEPS = {
    [DirectionType.North] = { 0, -1 }, [DirectionType.East] = { 1, 0 },
    [DirectionType.South] = { 0, 1 }, [DirectionType.West] = { -1, 0 },
}

---@param at Place
---@param side DirectionType not a diagonal
---@param tiles integer
---@return integer x, integer y
function ship.along(at, side, tiles)
    return at.x + STEPS[side][1] * tiles, at.y + STEPS[side][2] * tiles
end

---@param at Place
---@return string? words nil at the docks, and on a map that has none
function ship.way_to_docks(at)
    local nearest
    for _, dock in ipairs(world.docks(at.map)) do
        if not nearest or behaviour.tiles_between(at, dock.shore) < behaviour.tiles_between(at, nearest) then
            nearest = dock.shore
        end
    end
    local tiles = nearest and behaviour.tiles_between(at, nearest)
    if tiles and tiles > DOCKS_IN_VIEW then
        return ("The nearest docks are %d tiles to the %s."):format(tiles, behaviour.bearing(at, nearest))
    end
end

---Puts off its decay.
---@param hull integer
function ship.tend(hull)
    local days = world.rule("boats.decay_days")
    if days > 0 then
        item.start_timer(hull, "boat_decay", days * SECONDS_PER_DAY)
    end
end

timer.on("boat_decay", function(hull)
    if world.rule("boats.decay_days") == 0 then
        return
    elseif ship.is_manned(hull) then
        ship.tend(hull)
    else
        boat.lay_up(hull)
    end
end)

return ship
