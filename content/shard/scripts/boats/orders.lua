-- The orders that a tillerman takes: in plain words, or as the keywords that a client sends for them in any language.
local behaviour = require("common.behaviour")
local ship = require("boats.ship")

local orders = {}

---Carries out an order, and gives the tillerman's answer.
---@alias Order fun(hull: integer, speaker: integer, text: string): string

local AYE, ANCHOR_DOWN = "Aye, aye.", "Not with the anchor down, captain."
local NOT_THE_OWNER = "Only her owner may name her."

---@type table<string, Order>, table<integer, Order>
local BY_PHRASE, BY_KEYWORD = {}, {}

---@param phrases string[]
---@param keywords integer[]
---@param order Order
local function add(phrases, keywords, order)
    for _, phrase in ipairs(phrases) do
        BY_PHRASE[phrase] = order
    end
    for _, keyword in ipairs(keywords) do
        BY_KEYWORD[keyword] = order
    end
end

---An order that cannot be carried out at anchor.
---@param act fun(hull: integer)
---@return Order
local function moving(act)
    return function(hull)
        if boat.info(hull).anchored then
            return ANCHOR_DOWN
        end
        act(hull)
        return AYE
    end
end

---@param way DirectionType
---@param slow boolean?
---@param tiles integer?
---@return Order
local function sailing(way, slow, tiles)
    return moving(function(hull) boat.sail(hull, way, slow, tiles) end)
end

---@param quarters integer
---@return Order
local function turning(quarters)
    return moving(function(hull) boat.turn(hull, quarters) end)
end

-- Ways count from the bow. fast, slow and one are the keywords.
local WAYS = {
    { way = DirectionType.North, words = { "forward", "forwards", "ahead" }, fast = 0x45, slow = 0x52, one = 0x5A },
    { way = DirectionType.South, words = { "back", "backward", "backwards", "astern" }, fast = 0x46, slow = 0x53, one = 0x5B },
    { way = DirectionType.West, words = { "left", "drift left" }, fast = 0x47, slow = 0x50, one = 0x58 },
    { way = DirectionType.East, words = { "right", "drift right" }, fast = 0x48, slow = 0x51, one = 0x59 },
    { way = DirectionType.NorthWest, words = { "forward left" }, fast = 0x4B, slow = 0x54, one = 0x5C },
    { way = DirectionType.NorthEast, words = { "forward right" }, fast = 0x4C, slow = 0x55, one = 0x5D },
    { way = DirectionType.SouthWest, words = { "back left", "backward left", "backwards left" }, fast = 0x4D, slow = 0x57, one = 0x5F },
    { way = DirectionType.SouthEast, words = { "back right", "backward right", "backwards right" }, fast = 0x4E, slow = 0x56, one = 0x5E },
}

for _, entry in ipairs(WAYS) do
    local fast, slow, one = sailing(entry.way), sailing(entry.way, true), sailing(entry.way, false, 1)
    for _, words in ipairs(entry.words) do
        add({ words }, { entry.fast }, fast)
        add({ "slow " .. words, words .. " slow" }, { entry.slow }, slow)
        add({ "one " .. words, words .. " one" }, { entry.one }, one)
    end
end

add({ "unfurl sail" }, { 0x68 }, sailing(DirectionType.North))
add({ "turn right", "starboard" }, { 0x49, 0x65 }, turning(1))
add({ "turn left", "port" }, { 0x4A, 0x66 }, turning(-1))
add({ "turn around", "come about" }, { 0x67 }, turning(2))

add({ "stop", "furl sail" }, { 0x4F, 0x69 }, function(hull)
    return boat.stop(hull) and AYE or "We are lying still as it is."
end)

add({ "drop anchor", "lower anchor" }, { 0x6A }, function(hull)
    return boat.set_anchor(hull, true) and "The anchor is down." or "It is down already."
end)

add({ "raise anchor", "lift anchor", "hoist anchor", "weigh anchor" }, { 0x6B }, function(hull)
    return boat.set_anchor(hull, false) and "The anchor is up." or "It is up already."
end)

---@type Order
local function tell_name(hull)
    local name = ship.name(hull)
    return name and ("She is the %s."):format(name) or "She has no name."
end

---@param hull integer
---@param speaker integer
---@param name string?
---@return string
local function christen(hull, speaker, name)
    if boat.info(hull).owner ~= speaker and not world.is_staff(speaker) then
        return NOT_THE_OWNER
    end
    local refusal = name and boat.name_refusal(speaker, name)
    if refusal then
        return refusal
    end
    return ship.rename(hull, name) and tell_name(hull) or "That would not fit on her bow."
end

---@type Order
local function set_name(hull, speaker, text)
    local name = text:match("^%S+%s+%S+%s+(.+)$")
    return name and christen(hull, speaker, name) or "Say set name, and then what she is to be called."
end

add({ "name" }, { 0x44 }, tell_name)
add({ "set name" }, { 0x42 }, set_name)
add({ "remove name" }, { 0x43 }, function(hull, speaker) return christen(hull, speaker, nil) end)

---The order that some speech is. The words go first, since a client may send several keywords for them.
---@param text string
---@param keywords integer[]
---@return Order?
function orders.find(text, keywords)
    local phrase = behaviour.words(text)
    local order = BY_PHRASE[phrase] or phrase:find("^set name ") and set_name
    for _, keyword in ipairs(keywords) do
        order = order or BY_KEYWORD[keyword]
    end
    return order
end

return orders
