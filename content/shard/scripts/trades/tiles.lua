-- The tiles at which one gathers and works. The generated world uses the client's numbers, so one list serves both.

---@alias Place { map: MapType, x: integer, y: integer, z: integer }
---@alias Ranges integer[][] each is { first, last }, or { only }

local tiles = {}

local STATION_RANGE, STATION_HEIGHT = 2, 15

---By the words of `needs` and `with` in data/crafts.
---@type table<string, { name: string, graphics: Ranges, or_else: string[]? }>
local STATIONS = {
    anvil = { name = "an anvil", graphics = { { 0xFAF, 0xFB0 }, { 0x2DD5, 0x2DD6 } } },
    forge = { name = "a forge", graphics = { { 0xFB1 }, { 0x197A, 0x19A9 }, { 0x2DD8 } } },
    oven = { name = "an oven", graphics = { { 0x461, 0x46F }, { 0x92B, 0x93F }, { 0x2DDB, 0x2DDC } } },
    fire = {
        name = "a fire",
        graphics = { { 0x475, 0x48E }, { 0x945, 0x95F }, { 0xDE3, 0xDE9 }, { 0xE31 }, { 0xFAC }, { 0x184A, 0x184C }, { 0x184E, 0x1850 } },
        or_else = { "oven", "forge" },
    },
    loom = { name = "a loom", graphics = { { 0x105F, 0x1066 } } },
    spinning_wheel = { name = "a spinning wheel", graphics = { { 0x1015, 0x101E }, { 0x10A4, 0x10A6 } } },
}

---By the resources of data/harvest.toml. A graphic counts as a static, and as an item on the ground.
---@type table<string, { land: Ranges, graphics: Ranges }>
local SOURCES = {
    ore = {
        land = {
            { 220, 231 }, { 236, 247 }, { 252, 263 }, { 268, 279 }, { 286, 297 }, { 321, 324 }, { 467, 474 },
            { 476, 487 }, { 492, 495 }, { 543, 579 }, { 581, 621 }, { 1741, 1757 }, { 1771, 1790 }, { 1801, 1824 },
            { 1831, 1854 }, { 1861, 1884 }, { 1981, 2004 }, { 2028, 2033 }, { 2100, 2105 },
        },
        graphics = { { 0x53B, 0x54F }, { 0x134F, 0x1361 } }, -- the floors of caves, and boulders
    },
    wood = {
        land = {},
        graphics = {
            { 0xCCA, 0xCE8 }, { 0xCF8, 0xD03 }, { 0xD41, 0xD53 }, { 0xD57, 0xD69 }, { 0xD6E, 0xD7F }, { 0xD84, 0xD90 },
            { 0xD94, 0xDAB }, { 0x12B5, 0x12C7 },
        },
    },
    fish = {
        land = { { 0xA8, 0xAB }, { 0x136, 0x137 } },
        graphics = { { 0x1796, 0x17B2 }, { 0x346E, 0x3485 }, { 0x3490, 0x34AB }, { 0x34B5, 0x35D5 } },
    },
}

---@param ranges Ranges
---@param id integer
---@return boolean
local function among(ranges, id)
    for _, range in ipairs(ranges) do
        if id >= range[1] and id <= (range[2] or range[1]) then
            return true
        end
    end
    return false
end

---The graphics of the items and statics about a place, on its own floor.
---@param at Place
---@return integer[]
local function graphics_near(at)
    local found = {}
    for _, static in ipairs(world.statics(at.map, at.x, at.y, STATION_RANGE)) do
        if math.abs(static.z - at.z) <= STATION_HEIGHT then
            found[#found + 1] = static.graphic
        end
    end
    for _, serial in ipairs(world.items_in_range(at.map, at.x, at.y, STATION_RANGE)) do
        if math.abs(item.location(serial).z - at.z) <= STATION_HEIGHT then
            found[#found + 1] = item.item_id(serial)
        end
    end
    return found
end

---@param station string
---@param graphics integer[]
---@return boolean
local function stands_among(station, graphics)
    for _, kind in ipairs({ station, table.unpack(STATIONS[station].or_else or {}) }) do
        for _, graphic in ipairs(graphics) do
            if among(STATIONS[kind].graphics, graphic) then
                return true
            end
        end
    end
    return false
end

---@param word string
---@return boolean
function tiles.is_station(word)
    return STATIONS[word] ~= nil
end

---Such as "an anvil and a forge".
---@param stations string[]
---@return string
function tiles.describe(stations)
    local names = {}
    for i, station in ipairs(stations) do
        assert(STATIONS[station], ("data/crafts needs %q, which is no station of trades/tiles.lua"):format(station))
        names[i] = STATIONS[station].name
    end
    return table.concat(names, " and ")
end

---Why a mobile cannot work where it stands, if it cannot.
---@param worker integer
---@param stations string[]
---@return string?
function tiles.refusal(worker, stations)
    if #stations == 0 then
        return nil
    end
    local wanted, near = tiles.describe(stations), graphics_near(mobile.location(worker))
    for _, station in ipairs(stations) do
        if not stands_among(station, near) then
            return ("You must stand near %s."):format(wanted)
        end
    end
end

---Where the pick of a cursor lies, if that is a source of the resource.
---@param resource string
---@param picked table
---@return Place?
function tiles.source(resource, picked)
    local lists = SOURCES[resource]
    if picked.kind == "object" then
        local at = item.location(picked.serial)
        return at and among(lists.graphics, item.item_id(picked.serial)) and at or nil
    elseif picked.graphic ~= 0 then
        return among(lists.graphics, picked.graphic) and picked or nil
    end
    return among(lists.land, picked.land) and picked or nil
end

return tiles
