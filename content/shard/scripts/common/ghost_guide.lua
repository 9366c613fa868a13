-- Tells each ghost, now and then, the way to the nearest healer. Healers are known by their spawn
-- regions, whose ids end in "_healer", since one who is far off is asleep.

local behaviour = require("common.behaviour")

local SECONDS_BETWEEN_LOOKS = 5
local SECONDS_BETWEEN_HINTS = 20
---A healer who is this near comes to meet the ghost.
local AT_HAND = 8
local COMPASS = { [0] = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west" }

---@type { map: MapType, x: integer, y: integer }[]
local houses = {}
for _, id in ipairs(spawns.list()) do
    if id:find("_healer$") then
        local region = spawns.get(id)
        local x, y = behaviour.middle_of(region.areas[1])
        houses[#houses + 1] = { map = region.map, x = x, y = y }
    end
end

---@param ghost integer
local function point_the_way(ghost)
    local at, nearest, least = mobile.location(ghost), nil, math.huge
    for _, house in ipairs(houses) do
        local tiles = behaviour.tiles_between(at, house)
        if tiles and tiles < least then
            nearest, least = house, tiles
        end
    end
    if nearest and least > AT_HAND then
        mobile.message(ghost, ("The nearest healer is %d tiles to the %s."):format(least, COMPASS[behaviour.direction(at, nearest)]))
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
