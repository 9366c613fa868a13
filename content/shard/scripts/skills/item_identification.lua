-- Tells what an item is, what it weighs, who made it and what becomes of it at its owner's death.
local skill_use = require("common.skill_use")

local FATES = { blessed = "It is blessed.", newbied = "It stays with an owner who dies.", cursed = "It is cursed." }

item_identification = skill_use.aimed({
    question = "What do you want to identify?",
    quiet = true,
    refusal = function(_, serial)
        return not item.name(serial) and "That is not an item." or nil
    end,
    attempt = function(user, serial)
        if not skill.check(user, "item_identification", 0, 100) then
            return "You are not sure what to make of it."
        end
        local traits, maker = item.traits(serial), item.get_prop(serial, "crafter_name")
        mobile.message(user, ("You identify it: %s. Its weight in stones is %g."):format(item.name(serial), traits.weight))
        skill_use.tell(user, item.get_prop(serial, "quality") == 2 and "It is exceptionally well made." or nil)
        skill_use.tell(user, maker and ("It is the work of %s."):format(maker))
        return FATES[traits.loot_type]
    end,
})
