-- Picks a lock whose prop lock.required gives the Lockpicking that it takes.
local behaviour = require("common.behaviour")
local skill_use = require("common.skill_use")

local SECONDS = 3
local REACH = 2
---With just the points required one try in five succeeds, and all do with CERTAIN more.
local HOPELESS, CERTAIN = -10, 40
local BREAK_ODDS = 4
local PICKING_SOUND, OPENING_SOUND, BREAKING_SOUND = 0x241, 0x4A, 0x3A4

---@param user integer
---@param lock integer
---@return string?
local function refusal(user, lock)
    local required = tonumber(item.get_prop(lock, "lock.required") or "")
    if not item.is_locked(lock) then
        return "That is not locked."
    elseif item.owner(lock) ~= user and not item.in_range(lock, user, REACH) then
        return "You cannot get at that lock."
    elseif item.get_prop(lock, "lock.magic") then
        return "Magic holds that lock."
    elseif not required then
        return "That lock cannot be picked."
    elseif skill_use.points(user, "lockpicking") < required then
        return "That lock is beyond your skill."
    end
end

---@param user integer
---@param lock integer
---@param pick integer
---@return string
local function finish(user, lock, pick)
    local required = tonumber(item.get_prop(lock, "lock.required"))
    if skill.check(user, "lockpicking", required + HOPELESS, required + CERTAIN) then
        item.set_locked(lock, false)
        item.set_prop(lock, "lock.picker", mobile.name(user))
        item.play_sound(lock, OPENING_SOUND)
        return "The lock gives way."
    elseif behaviour.one_in(BREAK_ODDS) and item.consume(pick) then
        item.play_sound(lock, BREAKING_SOUND)
        return "The lockpick breaks."
    end
    return "You fail to pick the lock."
end

effect.declare("picking_lock", {
    fields = { lock = "serial", pick = "serial" },
    on_end = function(user, work, reason)
        if reason == "expired" and not mobile.is_dead(user) then
            mobile.message(user, skill_use.lacks(user, work.pick) or refusal(user, work.lock) or finish(user, work.lock, work.pick))
        end
    end,
})

lockpick = skill_use.tool({
    question = "Which lock do you want to pick?",
    reach = REACH,
    unready = function(user)
        return ecs.has(user, "picking_lock") and "You are still at work on a lock." or nil
    end,
    refusal = refusal,
    attempt = function(user, lock, pick)
        effect.apply(user, "picking_lock", SECONDS, { lock = lock, pick = pick })
        item.play_sound(lock, PICKING_SOUND)
        return "You set to work on the lock."
    end,
})
