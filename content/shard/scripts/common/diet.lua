-- Hunger and thirst. They grow while a player is in the world, and at their worst slow a pool's return.
local diet = {}

-- Poison in a helping of food or drink.
ecs.declare("tainted", { level = "integer" })
-- On whoever has swallowed it.
ecs.declare("food_poisoning", { level = "integer" })

local FULL, PANGS = 20, 5
local SECONDS_A_POINT = 15 * 60
local SLOWING = 2

---@class Need
---@field get fun(serial: integer): integer
---@field set fun(serial: integer, level: integer)
---@field pool string which comes back slower at 0
---@field sated string
---@field pangs string
---@field worst string

---@type Need
diet.HUNGER = {
    get = mobile.hunger,
    set = mobile.set_hunger,
    pool = "hits",
    sated = "You are too full to eat.",
    pangs = "You are hungry.",
    worst = "You are starving, and your wounds heal slowly.",
}

---@type Need
diet.THIRST = {
    get = mobile.thirst,
    set = mobile.set_thirst,
    pool = "stamina",
    sated = "You are not thirsty.",
    pangs = "You are thirsty.",
    worst = "You are parched, and your stamina comes back slowly.",
}

---@param player integer
---@param need Need
---@param points integer
local function change(player, need, points)
    local was = need.get(player)
    local level = math.max(0, math.min(was + points, FULL))
    need.set(player, level)
    if level == 0 then
        mobile.set_prop(player, "regen." .. need.pool, SLOWING * world.rule("regeneration." .. need.pool .. "_seconds"))
        mobile.message(player, need.worst)
    elseif was == 0 then
        mobile.set_prop(player, "regen." .. need.pool, nil)
    elseif points < 0 and level <= PANGS then
        mobile.message(player, need.pangs)
    end
end

timer.on("appetite", function(player)
    mobile.start_timer(player, "appetite", SECONDS_A_POINT)
    if not mobile.is_dead(player) and not world.is_staff(player) then
        change(player, diet.HUNGER, -1)
        change(player, diet.THIRST, -1)
    end
end)

events.on("character_entered_world", function(character)
    if not mobile.timer(character.serial, "appetite") then
        mobile.start_timer(character.serial, "appetite", SECONDS_A_POINT)
    end
end)

-- Nobody answers to the law for poisoned fare, or a thief could make a murderer of its owner by eating it. So it never kills.
events.on("before_damage", function(blow)
    if blow.element ~= "poison" then
        return
    end
    local level = mobile.poison_level(blow.serial) -- nil at the last bout
    local swallowed = not blow.attacker and (not level or level == ecs.get(blow.serial, "food_poisoning", "level"))
    if swallowed then
        blow.amount = math.min(blow.amount, mobile.stats(blow.serial).hits - 1)
    end
    if not (swallowed and level) then
        ecs.remove(blow.serial, "food_poisoning")
    end
end, { component = "food_poisoning" })

---Whether it is food or drink.
---@param serial integer
---@return boolean
function diet.is_fare(serial)
    local script = item.script(serial)
    return script == "food" or script == "drink"
end

---Has a player eat or drink one helping, with any poison in it.
---@param player integer
---@param serial integer
---@param need Need
---@param points integer
---@return string? refusal
function diet.consume(player, serial, need, points)
    local poison = ecs.get(serial, "tainted", "level")
    if need.get(player) >= FULL then
        return need.sated
    elseif not item.consume(serial) then
        return house.kept(serial) and "That is locked down." or "Put it down first."
    end
    change(player, need, points)
    if poison and mobile.poison(player, poison) == "poisoned" then
        ecs.remove(player, "food_poisoning")
        ecs.add(player, "food_poisoning", { level = poison })
    end
end

---Poisons one helping, which is set apart from its stack. False if there is no room for that.
---@param owner integer
---@param serial integer
---@param level integer
---@return boolean
function diet.taint(owner, serial, level)
    local rest = item.amount(serial) - 1
    return (rest == 0 or item.transfer({ { move = serial, amount = rest, to = owner } })) and ecs.add(serial, "tainted", { level = level })
end

return diet
