-- A double click from some way off shoots at it. One from beside it gathers what has stuck.
local practice = require("common.skills.practice")
local skill_use = require("common.skill_use")

local DISTANCE_MIN = 4
local RINGS = { "the outer ring", "the middle ring", "the inner ring", "the bullseye" }
local HIT_SOUND, MISS_SOUND = 0x2B1, 0x238
---By the type of weapon.
local SHOTS = {
    bow = { ammo = "arrow", graphic = 0xF42, animation = HumanAnimationType.AttackBow },
    crossbow = { ammo = "bolt", graphic = 0x1BFE, animation = HumanAnimationType.AttackCrossbow },
}

---@param user integer
---@param butte integer
---@return string
local function gather(user, butte)
    local steps = {}
    for _, shot in pairs(SHOTS) do
        local stuck = item.get_prop(butte, "butte." .. shot.ammo)
        steps[#steps + 1] = stuck and { give = shot.ammo, amount = stuck, to = user }
    end
    if #steps == 0 then
        return ("Nothing is stuck in it. Stand %d tiles off to shoot."):format(DISTANCE_MIN)
    elseif not item.transfer(steps) then
        return "Your backpack cannot take what is stuck in it."
    end
    for _, step in ipairs(steps) do
        item.set_prop(butte, "butte." .. step.give, nil)
    end
    return "You gather what is stuck in the butte."
end

---@param user integer
---@param butte integer
---@return string
local function shoot(user, butte)
    local weapon = combat.weapon(user)
    local shot = SHOTS[weapon.type]
    local why = not shot and "You need a bow or a crossbow in your hands."
        or item.in_range(butte, user, DISTANCE_MIN - 1) and ("Stand %d tiles off to shoot."):format(DISTANCE_MIN)
        or practice.too_soon(user)
        or not combat.spend_ammo(user) and ("You have no %ss."):format(shot.ammo)
    if why then
        return why
    end
    effect.moving(user, butte, shot.graphic)
    if not practice.try(user, weapon.skill, shot.animation) then
        item.play_sound(butte, MISS_SOUND)
        return "You miss the butte."
    end
    item.play_sound(butte, HIT_SOUND)
    item.set_prop(butte, "butte." .. shot.ammo, (item.get_prop(butte, "butte." .. shot.ammo) or 0) + 1)
    return ("You hit %s."):format(skill_use.grade(math.random() * (0.5 + skill_use.points(user, weapon.skill) / 100), RINGS))
end

archery_butte = skill_use.item(function(user, serial)
    return item.in_range(serial, user, 1) and gather(user, serial) or shoot(user, serial)
end)
