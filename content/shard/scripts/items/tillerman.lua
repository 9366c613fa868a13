-- Takes the orders of those aboard. A double click takes the helm, or from the shore dry docks the ship.
local orders = require("boats.orders")
local ship = require("boats.ship")

tillerman = {}

local NO_KEY = "I take orders only from those with her key."

local HALTS = {
    land = "Land, captain! We can go no further.",
    obstacle = "We would run into something, captain.",
    item = "There is something in the water, captain.",
    boat = "Another ship is in our way, captain.",
    structure = "We would run into something, captain.",
    edge = "The sea ends here, captain.",
    anchor = "Not with the anchor down, captain.",
    overloaded = "She will not stir with so much on deck, captain.",
}

local DOCKING_REFUSALS = {
    crew = "Someone is still aboard.",
    deck = "The deck must be cleared first.",
    cargo = "The hold must be emptied first.",
    no_room = "Your backpack has no room for the ship's model.",
    deed = "This ship's papers are lost.",
}

---@param serial integer
---@param speaker integer
---@param text string
---@param keywords integer[]
function tillerman.on_speech(serial, speaker, text, keywords)
    local hull = boat.of(serial)
    local order = hull and boat.of(speaker) == hull and orders.find(text, keywords)
    if order and ship.obeys(hull, speaker) then
        ship.tend(hull)
        boat.say(hull, order(hull, speaker, text))
    elseif order then
        boat.say(hull, NO_KEY)
    end
end

---@param hull integer
---@param user integer
---@return string
local function dry_dock(hull, user)
    if mobile.is_dead(user) then
        return "The dead dock no ships."
    elseif not ship.has_key(hull, user) then
        return "You need her key to dry dock this ship."
    elseif not boat.info(hull).anchored then
        return "She must be at anchor to be dry docked."
    end
    local docked, cause = boat.dry_dock(hull, user)
    return docked and "The ship is dry docked. Her model is in your backpack." or DOCKING_REFUSALS[cause]
end

---@param hull integer
---@param user integer
---@return string
local function take_helm(hull, user)
    if boat.info(hull).pilot == user then
        boat.set_pilot(hull, nil)
        return "You give the helm back."
    elseif not ship.obeys(hull, user) then
        return "You need her key to take the helm."
    elseif not boat.set_pilot(hull, user) then
        return "You cannot take the helm on a mount."
    end
    ship.tend(hull)
    return "You take the helm. Steer as you would walk, and use the tillerman again to give it back."
end

---A ghost can give no orders, and so would be at sea for ever.
---@param hull integer
---@param ghost integer
---@return string
local function row_ashore(hull, ghost)
    local harbour = boat.info(hull).harbour
    mobile.teleport(ghost, harbour.x, harbour.y, harbour.z, harbour.map)
    ship.stop_if_unmanned(hull)
    return "The tillerman rows you back to the harbour."
end

---@param serial integer
---@param user integer
---@return boolean
function tillerman.on_use(serial, user)
    local hull = boat.of(serial)
    if hull then
        local act = boat.of(user) ~= hull and dry_dock or mobile.is_dead(user) and row_ashore or take_helm
        mobile.message(user, act(hull, user))
    end
    return true
end

events.on("boat_halted", function(halt)
    local cramped = halt.turning and halt.cause ~= "anchor" and halt.cause ~= "overloaded"
    boat.say(halt.serial, not cramped and HALTS[halt.cause] or "There is no room to turn her, captain.")
end)

events.on("mobile_died", function(death)
    if not death.template and boat.of(death.serial) then
        mobile.message(death.serial, "Use the tillerman, and he will row your ghost ashore.")
    end
end)

-- By a spell, say. A plank may lie outside her shape, so walking ashore is seen to there.
events.on("structure_left", function(leaving)
    if boat.info(leaving.structure) then
        ship.stop_if_unmanned(leaving.structure)
    end
end)

events.on("character_left_world", function(leaving)
    local hull = boat.at(leaving.map, leaving.x, leaving.y, leaving.z)
    if hull then
        ship.stop_if_unmanned(hull)
    end
end)
