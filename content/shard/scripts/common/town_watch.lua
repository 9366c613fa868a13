-- How guards keep the peace in guarded regions. They attack murderers and monsters on sight, and a
-- criminal when someone calls or when they see the crime go on.
local behaviour = require("common.behaviour")
local creature = require("common.creature")

local town_watch = {}

local GUARD = "guard"
local CALL_RANGE = 14
local SIGHT = 10
local THINKS_BETWEEN_LOOKS = 4
local MOST_GUARDS_A_CALL = 3
---A guard that is farther than this from its target comes by magic.
local RUNNING_RANGE = 3
---One offender gets no second guard in this time, while the first is on its way.
local SECONDS_TO_ARRIVE = 2
local ARRIVAL_SOUND = 0x1FE
local THREATS = { "Thou wilt regret thine actions, swine!", "Halt, in the name of the king!" }

---@param serial integer
---@return boolean
local function is_in_town(serial)
    local at = mobile.location(serial)
    return at ~= nil and world.is_guarded(at.map, at.x, at.y, at.z)
end

---@param serial integer
---@param was_reported boolean
---@return boolean
local function is_wanted(serial, was_reported)
    local notoriety = mobile.notoriety(serial)
    local outlaw = notoriety == "murderer" or notoriety == "criminal" and (was_reported or combat.target(serial) ~= nil)
    return outlaw and is_in_town(serial) and not mobile.is_dead(serial) and not mobile.flags(serial).hidden and not world.is_staff(serial)
end

---@param guard integer
---@param offender integer
local function appear_beside(guard, offender)
    local at = mobile.location(offender)
    local spot = world.spot_beside(at.map, at.x, at.y, at.z) or at
    mobile.teleport(guard, spot.x, spot.y, spot.z, at.map)
    effect.on(guard, EffectGraphicType.Smoke)
    npc.play_sound(guard, ARRIVAL_SOUND)
end

---@param guard integer
---@param offender integer
local function arrest(guard, offender)
    if combat.attack(guard, offender) then
        behaviour.say_one(guard, THREATS)
    end
end

---Sends a guard who is free, or else summons one, unless one has the offender in hand.
---@param offender integer
---@param nearby integer[]
local function send_guard(offender, nearby)
    local free
    for _, other in ipairs(nearby) do
        if npc.script_id(other) == GUARD then
            local target = combat.target(other)
            if target == offender then
                return
            end
            free = free or not target and other
        end
    end
    local at = mobile.location(offender)
    if free then
        arrest(free, offender)
    elseif behaviour.cooled_down(offender, "guard.next_summons", SECONDS_TO_ARRIVE) then
        npc.spawn(GUARD, at.map, at.x, at.y, at.z, function(guard)
            npc.set_prop(guard, "guard.summoned", true)
            if mobile.location(offender) then
                appear_beside(guard, offender)
                arrest(guard, offender)
            end
        end)
    end
end

---Answers a living player's call in a guarded region.
---@param caller integer
function town_watch.call(caller)
    if mobile.is_dead(caller) or not is_in_town(caller) then
        return
    end
    local at, sent = mobile.location(caller), 0
    local nearby = world.mobiles_in_range(at.map, at.x, at.y, CALL_RANGE)
    for _, other in ipairs(nearby) do
        if sent < MOST_GUARDS_A_CALL and is_wanted(other, true) then
            send_guard(other, nearby)
            sent = sent + 1
        end
    end
end

---@param guard integer
local function look_round(guard)
    for _, other in ipairs(npc.nearby(guard, SIGHT, "all")) do
        if is_wanted(other, false) and npc.can_see(guard, other, SIGHT) then
            return arrest(guard, other)
        end
    end
end

---Spends a guard's think on its duty. False if it has none just now.
---@param guard integer
---@return boolean
function town_watch.keep(guard)
    local offender = combat.target(guard)
    if offender and is_in_town(offender) then
        local at = mobile.location(offender)
        if npc.distance_to(guard, at.x, at.y) > RUNNING_RANGE or not creature.pursue(guard, offender) then
            appear_beside(guard, offender)
        end
        return true
    end
    combat.stop(guard)
    if npc.get_prop(guard, "guard.summoned") then
        local at = npc.location(guard)
        effect.at(at.map, at.x, at.y, at.z, EffectGraphicType.Smoke)
        return npc.delete(guard)
    elseif behaviour.one_in(THINKS_BETWEEN_LOOKS) then
        look_round(guard)
    end
    return false
end

return town_watch
