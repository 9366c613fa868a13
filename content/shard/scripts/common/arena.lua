-- Capture the flag, in a meadow near the generated Britain.
-- The game's state is all in components, so it outlasts a reload and a restart. ui/arena.menu shows it.

local field = require("arena.field")
local teams = require("arena.teams")

local arena = {
    contains = field.contains, stand = field.stand, base = field.base, entrance = field.entrance,
    smaller_team = teams.smaller, join = teams.join,
}

local CAPTURE_POINTS, TAG_POINTS, SHIELD_SECONDS = 5, 1, 3
local TEAMS, RIVAL, within = field.TEAMS, teams.RIVAL, field.within

hud.cvar("arena_limit", 3)
hud.ownerdraw("ARENA_TEAM", function(player)
    local team = ecs.get(player, "arena_player", "team")
    return team and "You are " .. team .. ". Tab: scores"
end)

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
    local players, sizes = teams.roll_call()
    local deserted = sizes.red + sizes.blue == 0
    if idle and deserted or not world.get_prop("arena.built") then
        return
    end
    idle = deserted
    local flags, limit = field.flags(), math.max(1, math.floor(tonumber(hud.get("arena_limit")) or 1))
    for _, team in ipairs(TEAMS) do
        if sizes[team] == 0 then -- a score goes with the last of its team
            flags[team].score = 0
        end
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
    events.on("character_entered_world", function(character)
        field.build()
        if field.contains(character) and not ecs.has(character.serial, "arena_player") then
            mobile.message(character.serial, "You are not in the arena's game. To join, go back by the gate and come in again.")
        end
    end)
    timer.every(0.2, play)
end

return arena
