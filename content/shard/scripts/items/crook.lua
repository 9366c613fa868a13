-- A shepherd's crook in the hand drives a wild animal to a place. In the backpack a double click draws it, as it does any weapon.
local skill_use = require("common.skill_use")

local REACH = 10
local SECONDS = 30
---The chance is even at the points that taming the animal takes, and certain so many above.
local SPREAD = 30

effect.declare("herded", { fields = { x = "integer", y = "integer" } })

ecs.system({
    with = "herded",
    every = 0.5,
    run = function(animal, goal)
        if combat.target(animal) or pet.order(animal) or npc.walk_to(animal, goal.x, goal.y) == "no_path" then
            effect.remove(animal, "herded")
        end
    end,
})

---@param _ integer
---@param animal integer
---@return string?
local function refusal(_, animal)
    local info = pet.info(animal)
    if not info or mobile.body_type(animal) ~= BodyType.Animal then
        return "That cannot be herded."
    elseif info.owner then
        return "That animal heeds only its owner."
    elseif combat.target(animal) then
        return "That animal is too angry to be herded."
    end
end

---@param user integer
---@param animal integer
---@param to { x: integer, y: integer }
---@return string
local function drive(user, animal, to)
    local even = pet.info(animal).min_skill
    if not skill.check(user, "herding", even - SPREAD, even + SPREAD) then
        return "The animal pays you no heed."
    end
    effect.remove(animal, "herded")
    effect.apply(animal, "herded", SECONDS, { x = to.x, y = to.y })
    return "The animal goes where you point."
end

local herd = skill_use.tool({
    question = "Which animal do you want to herd?",
    reach = REACH,
    refusal = refusal,
    attempt = function(user, animal)
        target.pick_location(user, function(picked)
            local to = skill_use.place_of(picked)
            skill_use.tell(user, to and (refusal(user, animal) or drive(user, animal, to)))
        end, { reach = REACH, source = animal, range = REACH })
        return "Where should it go?"
    end,
})

crook = {}

---@param serial integer
---@param user integer
---@return boolean
function crook.on_use(serial, user)
    return item.worn_by(serial) == user and herd.on_use(serial, user)
end
