-- What an owner does with a pet besides giving orders: meals, friends, and parting with it.

local keeping = {}

local RANGE = 14

-- The client's texts.
local HAPPIER, BONDED, NOW_A_FRIEND, NO_LONGER_A_FRIEND = 502060, 1049666, 1049676, 1070951

---Offers a pet something dropped on it, and tells whether it ate.
---@param serial integer
---@param giver integer
---@param food integer
---@return boolean
function keeping.feed(serial, giver, food)
    local meal = pet.feed(giver, serial, food)
    if meal == PetFeedResultType.Fed or meal == PetFeedResultType.Bonded then
        mobile.animate(serial, AnimalAnimationType.Eat)
        mobile.message_cliloc(giver, meal == PetFeedResultType.Bonded and BONDED or HAPPIER)
        return true
    end
    mobile.message(giver, meal == PetFeedResultType.AlreadyHappy and "Your pet is not hungry." or "It will not eat that from your hand.")
    return false
end

---@param serial integer
---@param owner integer
---@param other integer
---@param friend boolean
---@param refusal string
local function set_friend(serial, owner, other, friend, refusal)
    if not pet.set_friend(serial, other, friend) then
        return mobile.message(owner, refusal)
    end
    local names = gump.escape(npc.name(serial)) .. "\t" .. gump.escape(mobile.name(other) or "")
    for _, player in ipairs({ owner, other }) do
        mobile.message_cliloc(player, friend and NOW_A_FRIEND or NO_LONGER_A_FRIEND, names)
    end
end

---@param serial integer
---@param owner integer
---@param other integer
function keeping.befriend(serial, owner, other)
    set_friend(serial, owner, other, true, ("A pet takes up to %d other players as friends, each once."):format(world.rule("pets.friends_max")))
end

---@param serial integer
---@param owner integer
---@param other integer
function keeping.unfriend(serial, owner, other)
    set_friend(serial, owner, other, false, "That is no friend of your pet.")
end

---Asks a player a question about a pet nearby. Button 1 is yes.
---@param id string
---@param serial integer
---@param player integer
---@param question string
---@param agreed fun()
local function confirm(id, serial, player, question, agreed)
    local g = gump.create(id, 120, 120)
    g:background { gump = 9200, width = 300, height = 130 }
    g:html { x = 20, y = 18, width = 260, height = 60, text = gump.escape(question) }
    g:button { x = 20, y = 90, up = 4005, down = 4007, id = 1, on_click = agreed }
    g:text { x = 55, y = 92, text = "Yes" }
    g:button { x = 170, y = 90, up = 4017, down = 4019, id = 2, on_click = function() end }
    g:text { x = 205, y = 92, text = "No" }
    gump.send(player, g, nil, { source = serial, range = RANGE })
end

---Sets a pet free, once its owner has confirmed that.
---@param serial integer
---@param owner integer
function keeping.release(serial, owner)
    local name = npc.name(serial)
    confirm("pet_release", serial, owner, ("Set %s free? You would have to tame it again."):format(name), function()
        if pet.release(owner, serial) then
            combat.stop(serial)
            mobile.message(owner, ("You have set %s free."):format(name))
        end
    end)
end

---Offers a pet to another player, in the trade window.
---@param serial integer
---@param owner integer
---@param other integer
function keeping.transfer(serial, owner, other)
    local offered, refusal = trade.offer_pet(owner, serial, other)
    mobile.message(owner, offered and ("You offer your pet to %s."):format(mobile.name(other)) or refusal)
end

return keeping
