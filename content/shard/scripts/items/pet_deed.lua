-- A double click on a stable's deed brings the animal, tame.

pet_deed = {}

local ANIMALS = { horse_deed = "horse", llama_deed = "ridable_llama", dog_deed = "dog", cat_deed = "cat" }

---The animal comes a turn after the click, so the deed is taken only once it is the buyer's.
---@param deed integer
---@param buyer integer
---@param animal integer
local function hand_over(deed, buyer, animal)
    if item.owner(deed) ~= buyer or pet.tame(buyer, animal) ~= PetResultType.Ok or not item.delete(deed) then
        pet.release(buyer, animal)
        npc.delete(animal)
        mobile.message(buyer, "No animal comes.")
    else
        mobile.message(buyer, "The animal is yours.")
    end
end

---@param deed integer
---@param buyer integer
---@return boolean
function pet_deed.on_use(deed, buyer)
    if item.owner(deed) ~= buyer then
        mobile.message(buyer, "That must be in your backpack.")
    elseif pet.followers(buyer) >= pet.max_followers() then
        mobile.message(buyer, "You have too many followers to take another.")
    else
        local at = mobile.location(buyer)
        npc.spawn(ANIMALS[item.template(deed)], at.map, at.x, at.y, at.z, function(animal)
            hand_over(deed, buyer, animal)
        end)
    end
    return true
end
