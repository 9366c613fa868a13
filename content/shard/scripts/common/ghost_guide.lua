-- Tells each ghost, now and then, the way to the nearest healer who would raise it. Healers are found
-- by their spawn regions, since one who is far off is asleep.

local behaviour = require("common.behaviour")

local SECONDS_BETWEEN_LOOKS = 5
local SECONDS_BETWEEN_HINTS = 20
---A healer who is this near comes to meet the ghost.
local AT_HAND = 8

---@param at Place
---@param scripts string[]
---@return { map: MapType, x: integer, y: integer }?
local function nearest_with(at, scripts)
    local nearest
    for _, script in ipairs(scripts) do
        local place = spawns.nearest(at.map, at.x, at.y, script)
        if place and (not nearest or behaviour.tiles_between(at, place) < behaviour.tiles_between(at, nearest)) then
            nearest = place
        end
    end
    return nearest
end

---@param ghost integer
local function point_the_way(ghost)
    local at, murderer = mobile.location(ghost), mobile.is_murderer(ghost)
    local whom = murderer and "healer who raises murderers" or "healer"
    local place = nearest_with(at, murderer and { "evil_healer" } or { "healer", "evil_healer" })
    local tiles = place and behaviour.tiles_between(at, place)
    if not place then
        mobile.message(ghost, ("You know of no %s in this land. Try a moongate."):format(whom))
    elseif tiles > AT_HAND then
        mobile.message(ghost, ("The nearest %s is %d tiles to the %s."):format(whom, tiles, behaviour.bearing(at, place)))
    end
end

ecs.system({
    with = { "player", "position" },
    every = SECONDS_BETWEEN_LOOKS,
    run = function(player)
        if mobile.is_dead(player) and behaviour.cooled_down(player, "healer.next_hint", SECONDS_BETWEEN_HINTS) then
            point_the_way(player)
        end
    end,
})
