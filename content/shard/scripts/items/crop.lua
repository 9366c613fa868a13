-- A double click picks a plant. Its spawn region grows another.

crop = {}

local YIELDS = {
    farmable_cabbage = "cabbage",
    farmable_carrot = "carrot",
    farmable_cotton = "cotton",
    farmable_onion = "onion",
    farmable_turnip = "turnip",
    farmable_wheat = "wheat_sheaf",
}
local DEAD = 1019048 -- the client's text

---@param plant integer
---@param picker integer
---@return boolean
function crop.on_use(plant, picker)
    if mobile.is_dead(picker) then
        mobile.message_cliloc(picker, DEAD)
    elseif item.give(picker, YIELDS[item.template(plant)]) then
        mobile.message(picker, ("You pick the %s."):format(item.name(plant)))
        item.delete(plant)
    else
        mobile.message(picker, "Your backpack has no room for it.")
    end
    return true
end
