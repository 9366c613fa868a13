-- Who plays in the arena: joining, keeping one's place for a moment's absence, leaving, and the teams' colours.

local field = require("arena.field")

local teams = {}

local PLAYERS_MAX = 64
---How long a place is kept for one who has crossed the edge, and for one who has lost the connection.
local OUTSIDE_SECONDS, OFFLINE_SECONDS = 5, 60
---Whoever is so many tiles beyond the edge has left on purpose.
local FAR_OUTSIDE = 20
---A player wears the first of these that there is room for.
local COLOURS = { "arena_robe", "arena_cloak", "arena_doublet" }

teams.RIVAL = { red = "blue", blue = "red" }

ecs.declare("arena_player", {
    team = "string", score = "integer", captures = "integer", tags = "integer", scored_at = "integer",
    away_since = "integer", offline = "boolean", dressed = "boolean",
})
ecs.declare("arena_colours", { wearer = "serial" })

---@param serial integer
---@param team Team
---@param at Place
local function dress(serial, team, at)
    for _, template in ipairs(COLOURS) do
        local garment = item.create(template, at.map, at.x, at.y, at.z)
        item.set_hue(garment, field.HUE[team])
        if item.equip(garment, serial) then
            ecs.add(garment, "arena_colours", { wearer = serial })
            return
        end
        item.delete(garment)
    end
end

---Ends the colours of those who have died or left the game.
local function collect_colours()
    for _, garment in ipairs(ecs.query { with = { "arena_colours" } }) do
        local wearer = ecs.get(garment, "arena_colours", "wearer")
        if not ecs.has(wearer, "arena_player") or mobile.is_dead(wearer) then
            item.move_into(garment, wearer) -- what is worn cannot be deleted
            item.delete(garment)
        end
    end
end

---Deals with a player who is not on the field, and reports whether the place is still theirs.
---@param player table
---@return boolean
local function keeps_place(player)
    local offline = player.at == nil
    if offline or field.contains(player.at, FAR_OUTSIDE) then
        if player.away_since == 0 or player.offline ~= offline then
            ecs.set(player.serial, "arena_player", { away_since = world.now(), offline = offline })
            mobile.message(player.serial, ("You have crossed the arena's edge. Come back within %d seconds, or leave the game."):format(OUTSIDE_SECONDS))
            return true
        elseif world.now() <= player.away_since + (offline and OFFLINE_SECONDS or OUTSIDE_SECONDS) then
            return true
        end
    end
    ecs.remove(player.serial, "arena_player")
    mobile.message(player.serial, "You have left the arena's game.")
    return false
end

---Brings everyone's place up to date.
---@return table[] present those on the field, with their components' fields
---@return table<Team, integer> sizes with those whose place is being kept
function teams.roll_call()
    local present, sizes = {}, { red = 0, blue = 0 }
    for _, serial in ipairs(ecs.query { with = { "arena_player" } }) do
        local player = ecs.get(serial, "arena_player")
        player.serial, player.at = serial, mobile.location(serial)
        local on_field = field.contains(player.at)
        if on_field then
            present[#present + 1] = player
            local alive = not mobile.is_dead(serial)
            if alive and not player.dressed then
                dress(serial, player.team, player.at)
            end
            if player.away_since ~= 0 or player.dressed ~= alive then
                ecs.set(serial, "arena_player", { away_since = 0, dressed = alive })
            end
        end
        if on_field or keeps_place(player) then
            sizes[player.team] = sizes[player.team] + 1
        end
    end
    collect_colours()
    return present, sizes
end

---@return Team
function teams.smaller()
    local _, sizes = teams.roll_call()
    return sizes.blue < sizes.red and "blue" or "red"
end

---@param player integer
---@param team Team
function teams.join(player, team)
    local _, sizes = teams.roll_call()
    if sizes.red + sizes.blue >= PLAYERS_MAX then
        mobile.message(player, "The teams are full, but you may watch.")
        return
    end
    ecs.add(player, "arena_player", { team = team })
    mobile.message(player, "You are " .. team .. ". Bring the " .. teams.RIVAL[team] .. " flag to your own, and touch whoever takes yours.")
    mobile.message(player, "Small flags mark the edge of the field.")
end

return teams
