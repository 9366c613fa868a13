-- The kinds of house, by the template of their deed. To add one, give it a deed in templates/items and a line below.
-- Every point is an offset from the origin of the multi.

---@alias Offset { x: integer, y: integer, z: integer? }

---@class Layout
---@field cursor Offset the tile of the house that is under the cursor while it is placed
---@field lockdowns integer
---@field secures integer
---@field sign Offset
---@field doors { x: integer, y: integer, z: integer, graphic: integer, lock: boolean? }[] only outer ones have a lock

-- A shut door in a wall that runs west to east, the right leaf of such a double door, and one in a wall that runs north to south.
local WOOD, WOOD_RIGHT = 0x6A5, 0x6A7
local METAL, METAL_RIGHT, METAL_EAST = 0x675, 0x677, 0x67D

---@type Layout
local SMALL = {
    cursor = { x = 0, y = 4 }, lockdowns = 425, secures = 3, sign = { x = 2, y = 4, z = 5 },
    doors = { { x = 0, y = 3, z = 7, graphic = WOOD, lock = true } },
}

---@type Layout
local SMALL_TOWER = {
    cursor = { x = 3, y = 4 }, lockdowns = 580, secures = 4, sign = { x = 1, y = 4, z = 5 },
    doors = { { x = 3, y = 3, z = 6, graphic = METAL, lock = true } },
}

---@type Layout
local LARGE = {
    cursor = { x = -1, y = 7 }, lockdowns = 1100, secures = 8, sign = { x = 4, y = 8, z = 16 },
    doors = {
        { x = -1, y = 6, z = 7, graphic = WOOD, lock = true },
        { x = 0, y = 6, z = 7, graphic = WOOD_RIGHT, lock = true },
        { x = -3, y = -1, z = 7, graphic = WOOD },
        { x = 3, y = -1, z = 7, graphic = WOOD },
    },
}

---@param upper_door integer its x, in which the two manors differ
---@return Layout
local function manor(upper_door)
    return {
        cursor = { x = -3, y = 7 }, lockdowns = 1370, secures = 10, sign = { x = 2, y = 8, z = 16 },
        doors = {
            { x = -3, y = 6, z = 7, graphic = WOOD, lock = true },
            { x = -2, y = 6, z = 7, graphic = WOOD_RIGHT, lock = true },
            { x = -3, y = 0, z = 7, graphic = WOOD },
            { x = upper_door, y = 0, z = 27, graphic = WOOD },
        },
    }
end

---@type Layout
local TOWER = {
    cursor = { x = 0, y = 7 }, lockdowns = 2119, secures = 15, sign = { x = 5, y = 8, z = 16 },
    doors = {
        { x = 0, y = 6, z = 6, graphic = METAL, lock = true },
        { x = 1, y = 6, z = 6, graphic = METAL_RIGHT, lock = true },
        { x = 3, y = -2, z = 6, graphic = METAL },
        { x = 1, y = 4, z = 26, graphic = METAL_EAST },
        { x = 1, y = 4, z = 46, graphic = METAL_EAST },
    },
}

---@type table<string, { multi: integer, cursor: Offset }>
local kinds = {}

---@param deed string
---@param name string
---@param multi integer
---@param layout Layout
local function define(deed, name, multi, layout)
    house.define(deed, {
        name = name, multi = multi, lockdowns = layout.lockdowns, secures = layout.secures, sign = layout.sign, doors = layout.doors,
    })
    kinds[deed] = { multi = multi, cursor = layout.cursor }
end

define("small_house_deed", "small house", 0x64, SMALL)
define("fieldstone_house_deed", "fieldstone house", 0x66, SMALL)
define("small_brick_house_deed", "small brick house", 0x68, SMALL)
define("wooden_house_deed", "wooden house", 0x6A, SMALL)
define("timbered_house_deed", "timbered house", 0x6C, SMALL)
define("cottage_deed", "thatched cottage", 0x6E, SMALL)
define("small_tower_deed", "small tower", 0x98, SMALL_TOWER)
define("large_brick_house_deed", "large brick house", 0x74, LARGE)
define("timbered_manor_deed", "timbered manor", 0x76, manor(-2))
define("stone_manor_deed", "stone manor", 0x78, manor(-3))
define("tower_deed", "tower", 0x7A, TOWER)

return kinds
