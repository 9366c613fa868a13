local magery = require("common.magery")

create_food = {}

---No shop pays as much for one of these as the reagents cost.
local FOODS = { "apple", "peach", "grapes", "muffins", "french_bread", "bacon", "chicken_leg" }

---@type SpellHook
function create_food.cast(caster, _, info)
    local food, at = FOODS[math.random(#FOODS)], mobile.location(caster)
    magery.show(caster, caster, info)
    if item.give(caster, food) then
        mobile.message(caster, "Food appears in your backpack.")
    elseif item.create(food, at.map, at.x, at.y, at.z) then
        mobile.message(caster, "Food appears at your feet.")
    end
end
