-- A rest by a campfire gives back hits and stamina, faster with Camping, until the camper fights or walks off.
local skill_use = require("common.skill_use")

local FIRE_RANGE = 3
local SECONDS_MAX = 600
local SECONDS_A_BREATH = 3
---Each breath gives one point, and another for so many points of Camping.
local POINTS_A_HIT = 40

effect.declare("resting", {
    fields = { fire = "serial" },
    icon = "sleep",
    title = "Resting",
    on_end = function(camper)
        mobile.message(camper, "Your rest is over.")
    end,
})

ecs.system({
    with = { "resting", "position" },
    every = SECONDS_A_BREATH,
    run = function(camper, rest)
        if combat.target(camper) or not item.in_range(rest.fire, camper, FIRE_RANGE) then
            effect.remove(camper, "resting")
        elseif not mobile.poison_level(camper) then
            local gain = 1 + math.floor(skill_use.points(camper, "camping") / POINTS_A_HIT)
            combat.heal(camper, gain)
            mobile.set_stats(camper, { stamina = mobile.stats(camper).stamina + gain })
        end
    end,
})

bedroll = skill_use.item(function(user)
    if combat.target(user) then
        return "You cannot rest in a fight."
    end
    local at = mobile.location(user)
    for _, fire in ipairs(world.items_in_range(at.map, at.x, at.y, FIRE_RANGE)) do
        if item.template(fire) == "campfire" then
            return effect.apply(user, "resting", SECONDS_MAX, { fire = fire }) and "You settle down by the fire." or "You are resting already."
        end
    end
    return "You need a campfire to rest by. Kindling lights one."
end)
