-- A creature wanders at home, notices prey, chases it, fights, flees when badly hurt, and goes back.
-- The engine swings and makes an attacked NPC fight back: this does the choosing and the walking.
local behaviour = require("common.behaviour")
local natural_weapons = require("common.natural_weapons")
local pet_orders = require("common.pet_orders")
local spells = require("common.npc_spells")

local creature = {}

---@class CreatureOptions
---@field hostile boolean? attacks the players that it sees outside guarded land (default false)
---@field flee_at integer? percent of hits, for a template that sets none (default 20 if hostile, else 10)
---@field sight integer? from how many tiles it notices prey (default 8)
---@field leash integer? how many tiles from home it follows (default 16)
---@field idle fun(serial: integer)? a think with nothing to do (by default it rests until something happens)
---@field approach (fun(serial: integer, prey: integer): boolean)? a think with prey in sight; true to attack it

local CHASE_RANGE = 18
local SAFE_RANGE = 10
local PREY_CONSIDERED = 4
---A creature that has fled for this long turns and fights to the end.
local SECONDS_OF_FLIGHT = 8
---After giving up, it takes no prey until it is home or this long has passed.
local SECONDS_TO_GO_BACK = 20

---Runs a step away from a mobile. False if the creature is cornered.
---@param serial integer
---@param threat integer
---@return boolean
function creature.run_from(serial, threat)
    return npc.step_away(serial, threat, true)
end

---Spends a think on a fight: breathes, casts, or closes in until the target is in range and in sight.
---False if there is no way to it.
---@param serial integer
---@param target integer
---@return boolean
function creature.pursue(serial, target)
    local range, at = combat.range(serial), mobile.location(target)
    if natural_weapons.try(serial, target) or spells.try(serial, target) or range > 1 and npc.can_see(serial, target, range) then
        return true
    end
    return npc.walk_to(serial, at.x, at.y, at.z, 1, true) ~= "no_path"
end

---@param serial integer
local function give_up(serial)
    combat.stop(serial)
    npc.set_prop(serial, "creature.going_back", world.now() + SECONDS_TO_GO_BACK)
end

---Whether the creature is hurt enough to run, and has not yet run for too long.
---@param serial integer
---@param flee_at integer
---@return boolean
local function is_routed(serial, flee_at)
    local stats = mobile.stats(serial)
    if stats.hits * 100 >= stats.hits_max * flee_at then
        npc.set_prop(serial, "creature.flight_ends", nil)
        return false
    end
    local ends = npc.get_prop(serial, "creature.flight_ends") or world.now() + SECONDS_OF_FLIGHT
    npc.set_prop(serial, "creature.flight_ends", ends)
    return world.now() < ends
end

---@param serial integer
---@param target integer
---@param how CreatureOptions
local function fight(serial, target, how)
    local at = mobile.location(target)
    local distance = npc.distance_to(serial, at.x, at.y)
    if is_routed(serial, npc.flee_at(serial) or how.flee_at) then
        if distance >= SAFE_RANGE then
            give_up(serial)
        else
            creature.run_from(serial, target)
        end
    elseif distance > CHASE_RANGE or distance > 1 and behaviour.tiles_from_home(serial, at) > how.leash then
        give_up(serial)
    elseif how.hostile and distance > 1 and world.is_guarded(at.map, at.x, at.y, at.z) then
        give_up(serial)
    elseif not creature.pursue(serial, target) then
        give_up(serial)
    end
end

---Takes a step towards home, if the creature is on its way there.
---@param serial integer
---@return boolean
local function go_back(serial)
    local deadline = npc.get_prop(serial, "creature.going_back")
    if not deadline then
        return false
    end
    local home = npc.home(serial)
    if home and world.now() < deadline and behaviour.tiles_from_home(serial, npc.location(serial)) > 0 then
        local x, y = behaviour.middle_of(home)
        npc.walk_to(serial, x, y, nil, 2)
        return true
    end
    npc.set_prop(serial, "creature.going_back", nil)
    return false
end

---Goes for the nearest player in sight who is neither in a town nor too far from home.
---@param serial integer
---@param how CreatureOptions
---@return boolean
local function notice(serial, how)
    for _, prey in ipairs(npc.players_in_sight(serial, how.sight, PREY_CONSIDERED)) do
        local at = mobile.location(prey)
        if
            behaviour.tiles_from_home(serial, at) <= how.leash
            and not world.is_guarded(at.map, at.x, at.y, at.z)
            and not is_routed(serial, npc.flee_at(serial) or how.flee_at)
        then
            return how.approach and not how.approach(serial, prey) or combat.attack(serial, prey)
        end
    end
    return false
end

---The hooks of a creature's script.
---@param options CreatureOptions?
---@return table
function creature.hooks(options)
    options = options or {}
    local how = {
        hostile = options.hostile,
        flee_at = options.flee_at or options.hostile and 20 or 10,
        sight = options.sight or 8,
        leash = options.leash or 16,
        idle = options.idle,
        approach = options.approach,
    }
    how.idle = how.idle or function(serial)
        behaviour.rest(serial, how.hostile and how.sight or nil)
    end
    local hooks = {}

    ---@param serial integer
    function hooks.on_think(serial)
        local target = combat.target(serial)
        if target then
            fight(serial, target, how)
        elseif not go_back(serial) and not (how.hostile and notice(serial, how)) then
            how.idle(serial)
        end
    end

    return pet_orders.hooks(hooks)
end

return creature
