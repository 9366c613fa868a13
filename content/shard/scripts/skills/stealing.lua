-- Takes an item that Snooping has shown, or one at random from whoever is pointed at. To be noticed is a crime.
local skill_use = require("common.skill_use")
local thievery = require("common.skills.thievery")

---A grandmaster lifts this many stones: a lighter item, or so much of a stack.
local STONES_MAX = 10
---The chance is even at so many points for each stone, and certain SPREAD points above that.
local POINTS_A_STONE, SPREAD = 10, 25
---A thief goes unnoticed as often as the skill's share of this.
local UNNOTICED_POINTS = 150
local KARMA = -50
---For so long Forensic Evaluation can tell a thief.
local MARKED_SECONDS = 30 * 60

---@param serial integer
---@param victim integer
---@return boolean
local function is_in_pack(serial, victim)
    local pack, holder = mobile.backpack(victim), item.container(serial)
    while holder and holder ~= pack and not item.is_locked(holder) do
        holder = item.container(holder)
    end
    return holder ~= nil and holder == pack
end

---@param serial integer
---@return number stones
local function weight_of_one(serial)
    return item.traits(serial).weight / item.amount(serial)
end

---@param serial integer
---@param victim integer
---@return string?
local function why_safe(serial, victim)
    local traits = item.traits(serial)
    if not is_in_pack(serial, victim) then
        return "You can steal only from a backpack."
    elseif not traits.movable or traits.loot_type == "blessed" or traits.loot_type == "newbied" then
        return "That cannot be stolen."
    elseif traits.container and #item.contents(serial) > 0 then -- which may hold what cannot be stolen
        return "You cannot steal a container with things in it."
    elseif weight_of_one(serial) > STONES_MAX then
        return "That is too heavy to steal."
    end
end

---@param victim integer
---@return integer?
local function any_item_of(victim)
    local pack = mobile.backpack(victim)
    local contents = pack and item.contents(pack) or {}
    return contents[math.random(math.max(1, #contents))]
end

---@param thief integer
---@param loot integer
---@return string outcome
local function lift(thief, loot)
    local each, name = weight_of_one(loot), item.name(loot)
    local stones = STONES_MAX * skill_use.points(thief, "stealing") / 100
    local most = each > 0 and math.min(math.floor(stones / each), item.amount(loot)) or item.amount(loot)
    local amount = math.random(math.max(1, most))
    local even = math.ceil(amount * each) * POINTS_A_STONE
    if not skill.check(thief, "stealing", even - SPREAD, even + SPREAD) then
        return "You fail to steal it."
    end
    local done, reason = item.transfer({ { move = loot, amount = amount, to = thief } })
    if not done then
        return (reason == "full" or reason == "too_heavy") and "Your backpack cannot take it." or "It slips out of your reach."
    end
    mobile.start_timer(thief, "thief", MARKED_SECONDS)
    return ("You steal: %s (%d)."):format(name, amount)
end

stealing = skill_use.aimed({
    question = "What do you want to steal, or from whom?",
    reach = 1,
    intent = "harmful",
    quiet = true,
    unready = function(user)
        return combat.weapon(user).item and "You cannot steal with a weapon in your hand." or nil
    end,
    refusal = function(user, serial)
        local victim = mobile.name(serial) and serial or item.owner(serial)
        if not victim then
            return "Nobody is carrying that."
        elseif victim == user then
            return "You cannot steal from yourself."
        elseif not skill_use.is_mortal(victim) then
            return "You cannot steal from them."
        elseif victim ~= serial then
            return why_safe(serial, victim)
        end
    end,
    attempt = function(user, serial)
        local victim = item.owner(serial) or serial
        local loot = victim ~= serial and serial or any_item_of(victim)
        local noticed = math.random(UNNOTICED_POINTS) > skill_use.points(user, "stealing")
        mobile.message(user, not loot and "You find nothing to steal." or why_safe(loot, victim) or lift(user, loot))
        if mobile.notoriety(victim, user) == "innocent" then
            mobile.award_karma(user, KARMA)
        end
        if noticed then
            thievery.expose(user, victim, "steal from")
            thievery.answer_for(user, victim)
        end
    end,
})
