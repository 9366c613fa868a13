-- What the scripts of NPCs share. They keep their state in props, which go when the NPC does.
local behaviour = {}

---True one time in n.
---@param n integer
---@return boolean
function behaviour.one_in(n)
    return math.random(n) == 1
end

---Says one of the lines.
---@param serial integer
---@param lines string[]
function behaviour.say_one(serial, lines)
    npc.say(serial, lines[math.random(#lines)])
end

---What there is to do with nothing to do: now and then a step, and rarely the idle sound.
local WANDER, SOUND_ONE_IN = 25, 120
local ONE_THINK = { wander = WANDER, sound_one_in = SOUND_ONE_IN, seconds = 0 }

---Spends one think with nothing to do.
---@param serial integer
function behaviour.idle(serial)
    npc.rest(serial, ONE_THINK)
end

---Has the engine spend this think and the next ones so, with no on_think, until something happens to the NPC.
---@param serial integer
---@param player_within integer? a player within so many tiles counts as something
function behaviour.rest(serial, player_within)
    npc.rest(serial, { wander = WANDER, sound_one_in = SOUND_ONE_IN, player_within = player_within })
end

---A whole crowd asks about the same speech in turn, so its words are kept.
---@type string?, table<string, boolean>
local last_text, last_words = nil, {}

---Whether the text holds one of the lower-case words, as a whole word and in any case.
---@param text string
---@param ... string
---@return boolean
function behaviour.mentions(text, ...)
    if text ~= last_text then
        local words = {}
        for word in localization.words(text):gmatch("[^ %d]+") do
            words[word] = true
        end
        last_text, last_words = text, words
    end
    for i = 1, select("#", ...) do
        if last_words[select(i, ...)] then
            return true
        end
    end
    return false
end

---The text with no letter case, in any alphabet, and with single spaces for its punctuation.
---@param text string
---@return string
function behaviour.words(text)
    return localization.words(text)
end

---What is left of some words without a name, if they hold it. "A horse" also answers to "horse".
---@param words string as behaviour.words gives them
---@param name string
---@return string?
function behaviour.without_name(words, name)
    local padded, whole = " " .. words .. " ", behaviour.words(name)
    for _, form in ipairs({ whole, (whole:gsub("^an? ", "")) }) do
        local first, last = padded:find(" " .. form .. " ", 1, true)
        if first then
            return behaviour.words(padded:sub(1, first) .. padded:sub(last))
        end
    end
end

---The tiles between two places, if they are on one map.
---@param a { map: MapType, x: integer, y: integer }
---@param b { map: MapType, x: integer, y: integer }
---@return integer?
function behaviour.tiles_between(a, b)
    return a.map == b.map and math.max(math.abs(a.x - b.x), math.abs(a.y - b.y)) or nil
end

---The nearest of the eight directions to that from one place to another.
---@param from { x: integer, y: integer }
---@param to { x: integer, y: integer }
---@return DirectionType
function behaviour.direction(from, to)
    return math.floor(math.atan2(to.x - from.x, from.y - to.y) * 4 / math.pi + 0.5) % 8
end

local COMPASS = { [0] = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west" }

---The same in words, such as "north-east".
---@param from { x: integer, y: integer }
---@param to { x: integer, y: integer }
---@return string
function behaviour.bearing(from, to)
    return COMPASS[behaviour.direction(from, to)]
end

---The tile in the middle of an area, such as a home.
---@param area { x1: integer, y1: integer, x2: integer, y2: integer }
---@return integer x
---@return integer y
function behaviour.middle_of(area)
    return math.floor((area.x1 + area.x2) / 2), math.floor((area.y1 + area.y2) / 2)
end

---The tiles between two mobiles, if they are on one map.
---@param one integer
---@param other integer
---@return integer?
function behaviour.distance(one, other)
    local a, b = mobile.location(one), mobile.location(other)
    return a and b and behaviour.tiles_between(a, b)
end

---Whether two mobiles are within so many tiles of each other.
---@param one integer
---@param other integer
---@param tiles integer
---@return boolean
function behaviour.is_near(one, other, tiles)
    return (behaviour.distance(one, other) or math.huge) <= tiles
end

---The tiles from an NPC's home to a place; 0 for one with no home.
---@param serial integer
---@param at { x: integer, y: integer }
---@return integer
function behaviour.tiles_from_home(serial, at)
    local home = npc.home(serial)
    return home and math.max(0, home.x1 - at.x, at.x - home.x2, home.y1 - at.y, at.y - home.y2) or 0
end

---Whether the text is a greeting.
---@param text string
---@return boolean
function behaviour.is_greeting(text)
    return behaviour.mentions(text, "hello", "hail", "hi", "greetings")
end

---True at most once in so many seconds for a mobile and a prop.
---@param serial integer
---@param key string
---@param seconds number
---@return boolean
function behaviour.cooled_down(serial, key, seconds)
    local now = world.now()
    if now < (mobile.get_prop(serial, key) or 0) then
        return false
    end
    mobile.set_prop(serial, key, now + seconds)
    return true
end

---Steps after the nearest player in sight, unless that one is too far from the NPC's home.
---@param serial integer
---@param how { sight: integer, leash: integer, gap: integer, running: boolean? } distances in tiles
---@return integer? player
---@return string? state what npc.walk_to answered
function behaviour.follow_nearest(serial, how)
    local player = npc.players_in_sight(serial, how.sight, 1)[1]
    if not player then
        return nil
    end
    local at = mobile.location(player)
    if behaviour.tiles_from_home(serial, at) > how.leash then
        return nil
    end
    return player, npc.walk_to(serial, at.x, at.y, at.z, how.gap, how.running or false)
end

return behaviour
