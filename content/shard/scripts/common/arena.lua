-- Capture the flag, in a meadow near the generated Britain.
-- The game's state is all in components, so it outlasts a reload and a restart. ui/arena.menu shows it.

---@alias Team "red"|"blue"

local arena = {}

local MAP = MapType.Felucca
local ENTRANCE, CENTRE = { x = 1342, y = 1990 }, { x = 1276, y = 2052 }
local RADIUS, BASE_DISTANCE = 20, 9
local CAPTURE_POINTS, TAG_POINTS, SHIELD_SECONDS, PLAYERS_MAX = 5, 1, 3, 64
local TEAMS = { "red", "blue" }
local RIVAL, HUE, SIDE = { red = "blue", blue = "red" }, { red = 0x26, blue = 0x03 }, { red = -1, blue = 1 }

ecs.declare("arena_player", { team = "string", score = "integer", captures = "integer", tags = "integer", scored_at = "integer" })
ecs.declare("arena_flag", { team = "string", score = "integer", carrier = "serial", shielded_until = "integer" })

hud.cvar("arena_limit", 3)
hud.ownerdraw("ARENA_TEAM", function(player)
    local team = ecs.get(player, "arena_player", "team")
    return team and "You are " .. team .. ". Tab: scores"
end)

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
local function within(a, b, tiles)
    return a ~= nil and a.map == MAP and math.max(math.abs(a.x - b.x), math.abs(a.y - b.y)) <= tiles
end

---@param at Place?
---@return boolean
function arena.contains(at)
    return within(at, CENTRE, RADIUS)
end

---Where a team's flag stands.
---@param team Team
---@return Place
function arena.stand(team)
    return ground(CENTRE.x + SIDE[team] * BASE_DISTANCE, CENTRE.y)
end

---Where a team's players arrive, behind their flag.
---@param team Team
---@return Place
function arena.base(team)
    return ground(CENTRE.x + SIDE[team] * (BASE_DISTANCE + 3), CENTRE.y)
end

---@return Place
function arena.entrance()
    return ground(ENTRANCE.x, ENTRANCE.y)
end

---The players who are online, with their components. Any who has left the field leaves the game.
---@return table[]
local function roll_call()
    local present = {}
    for _, serial in ipairs(ecs.query { with = { "arena_player" } }) do
        local at = mobile.location(serial)
        if arena.contains(at) then
            local player = ecs.get(serial, "arena_player")
            player.serial, player.at = serial, at
            present[#present + 1] = player
        elseif at then
            ecs.remove(serial, "arena_player")
        end
    end
    return present
end

---@return Team
function arena.smaller_team()
    local balance = 0
    for _, player in ipairs(roll_call()) do
        balance = balance + SIDE[player.team]
    end
    return balance < 0 and "blue" or "red"
end

---@param player integer
---@param team Team
function arena.join(player, team)
    if #roll_call() >= PLAYERS_MAX then
        mobile.message(player, "The teams are full, but you may watch.")
        return
    end
    ecs.add(player, "arena_player", { team = team })
    mobile.message(player, "You are " .. team .. ". Bring the " .. RIVAL[team] .. " flag to your own, and touch whoever takes yours.")
end

---Places the gates and the flags, once in a world's life.
local function build()
    local gate = arena.entrance()
    if world.get_prop("arena.built") or not item.create("arena_gate", MAP, gate.x, gate.y, gate.z) then
        return
    end
    world.set_prop("arena.built", true)
    gate = ground(CENTRE.x, CENTRE.y - 6)
    item.set_name(item.create("arena_gate", MAP, gate.x, gate.y, gate.z), "moongate to Britain")
    for _, team in ipairs(TEAMS) do
        local at = arena.stand(team)
        local flag = item.create("arena_flag", MAP, at.x, at.y, at.z)
        item.set_hue(flag, HUE[team])
        item.set_name(flag, "the " .. team .. " flag")
        ecs.add(flag, "arena_flag", { team = team })
    end
end

---@param players table[]
---@param text string
local function announce(players, text)
    for _, player in ipairs(players) do
        mobile.message(player.serial, text)
    end
end

---@param player table
---@param medal "captures"|"tags"
---@param points integer
local function reward(player, medal, points)
    player[medal], player.score, player.scored_at = player[medal] + 1, player.score + points, world.now()
    ecs.set(player.serial, "arena_player", { [medal] = player[medal], score = player.score, scored_at = player.scored_at })
end

---The first living player of a team who is beside a place.
---@param players table[]
---@param team Team
---@param at Place
---@return table?
local function beside(players, team, at)
    for _, player in ipairs(players) do
        if player.team == team and within(player.at, at, 1) and not mobile.is_dead(player.serial) then
            return player
        end
    end
end

---Applies the rules to one flag, and gives whoever has it afterwards.
---@param flag table
---@param other table The takers' own flag.
---@param players table[]
---@return table? carrier
local function contest(flag, other, players)
    if flag.carrier == 0 then
        local taker = beside(players, other.team, arena.stand(flag.team))
        if taker then
            flag.shielded_until = world.now() + SHIELD_SECONDS
            announce(players, mobile.name(taker.serial) .. " has the " .. flag.team .. " flag!")
        end
        return taker
    end
    local carrier
    for _, player in ipairs(players) do
        carrier = player.serial == flag.carrier and not mobile.is_dead(player.serial) and player or carrier
    end
    local tagger = carrier and world.now() >= flag.shielded_until and beside(players, flag.team, carrier.at)
    if tagger then
        local base = arena.base(carrier.team)
        mobile.teleport(carrier.serial, base.x, base.y, base.z)
        reward(tagger, "tags", TAG_POINTS)
        announce(players, mobile.name(tagger.serial) .. " returns the " .. flag.team .. " flag.")
    elseif carrier and other.carrier == 0 and within(carrier.at, arena.stand(other.team), 1) then
        other.score = other.score + 1
        reward(carrier, "captures", CAPTURE_POINTS)
        announce(players, mobile.name(carrier.serial) .. " captures the " .. flag.team .. " flag!")
    else
        return carrier
    end
end

---@param flags table<Team, table>
---@param players table[]
---@param limit integer
local function publish(flags, players, limit)
    local match = { type = "ctf", limit = limit, players = {} }
    for _, team in ipairs(TEAMS) do
        match[team] = { score = flags[team].score, carrier = flags[team].carrier }
    end
    for i, player in ipairs(players) do
        local flag = flags[RIVAL[player.team]]
        match.players[i] = {
            serial = player.serial, team = player.team, score = player.score, scored_at = player.scored_at,
            captures = player.captures, defend = player.tags, status = mobile.is_dead(player.serial) and "Dead" or "Ready",
            powerups = flag.carrier == player.serial and { { icon = "shield", ends_at = flag.shielded_until } } or nil,
        }
    end
    hud.match("arena", match)
end

local idle = false

local function play()
    local players = roll_call()
    if idle and #players == 0 then
        return
    end
    idle = #players == 0
    local flags, limit = {}, math.max(1, math.floor(tonumber(hud.get("arena_limit")) or 1))
    for _, serial in ipairs(ecs.query { with = { "arena_flag" } }) do
        local flag = ecs.get(serial, "arena_flag")
        flag.serial, flags[flag.team] = serial, flag
    end
    if not flags.red or not flags.blue then
        return
    end
    for _, team in ipairs(TEAMS) do
        local flag, other = flags[team], flags[RIVAL[team]]
        local carrier = contest(flag, other, players)
        local at, lies = carrier and carrier.at or arena.stand(team), item.location(flag.serial)
        flag.carrier = carrier and carrier.serial or 0
        if not within(lies, at, 0) then
            item.move_to(flag.serial, at.x, at.y, at.z)
        end
        if other.score >= limit then
            announce(players, "The " .. other.team .. " team wins, " .. other.score .. " to " .. flag.score .. ". A new round begins.")
            flag.score, other.score = 0, 0
        end
    end
    for _, flag in pairs(flags) do
        ecs.set(flag.serial, "arena_flag", { score = flag.score, carrier = flag.carrier, shielded_until = flag.shielded_until })
    end
    publish(flags, players, limit)
end

if world.terrain() == "generated" then -- a client's map has woods and water there
    events.on("character_entered_world", build)
    timer.every(0.2, play)
end

return arena
