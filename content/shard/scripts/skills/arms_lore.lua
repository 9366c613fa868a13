-- Tells what a weapon or a piece of armour is good for, and how worn it is.
local skill_use = require("common.skill_use")

local CONDITIONS = { "about to break", "badly worn", "worn", "a little worn", "as good as new" }

arms_lore = skill_use.aimed({
    question = "Which weapon or armour do you want to judge?",
    reach = 2,
    quiet = true,
    refusal = function(_, serial)
        local traits = item.traits(serial)
        return not (traits and (traits.weapon_type or combat.ratings(serial).armor > 0)) and "That is neither a weapon nor armour." or nil
    end,
    attempt = function(user, serial)
        if not skill.check(user, "arms_lore", 0, 100) then
            return "You cannot tell how good it is."
        end
        local ratings, wear = combat.ratings(serial), item.durability(serial)
        if item.traits(serial).weapon_type then
            mobile.message(user, ("It does %d to %d damage."):format(ratings.damage_min, ratings.damage_max))
        else
            mobile.message(user, ("Its armour rating is %d."):format(ratings.armor))
        end
        skill_use.tell(user, wear and ("It is %s."):format(skill_use.grade(wear.hits / wear.max, CONDITIONS)))
        return item.get_prop(serial, "poison.charges") and "There is poison on it." or nil
    end,
})
