-- A deed becomes a ship on the water that its holder points at. Dry docked, it comes back as a model of her.
local ship = require("boats.ship")

-- multi is the shape that faces north, and the distances are from the mast. The rest are templates.
ecs.declare("boat_design", {
    multi = "integer",
    tiller_astern = "integer",
    hold_ahead = "integer",
    planks_ahead = "integer",
    hull = { type = "string", default = "boat_hull" },
    tillerman = { type = "string", default = "boat_tillerman" },
    hold = { type = "string", default = "boat_hold" },
    plank = { type = "string", default = "boat_plank" },
    key = { type = "string", default = "boat_key" },
})

boat_deed = {}

local RANGE = 14
local MODEL_GRAPHIC = 0x14F4

local REFUSALS = {
    deed = "That must be in your backpack.",
    land = "A ship needs open water under all of her.",
    obstacle = "A pier or a rock is in the way.",
    item = "Something in the water is in the way.",
    boat = "Another ship is in the way.",
    structure = "A building is in the way.",
    edge = "That is too near the edge of the world.",
    no_shape = "This world has no ship of that kind.",
    no_room = "The world has no room for another ship.",
}

---@param deed integer
---@param user integer
---@return string?
local function refusal(deed, user)
    if item.owner(deed) ~= user then
        return REFUSALS.deed
    elseif mobile.is_dead(user) then
        return "The dead launch no ships."
    end
    local at = mobile.location(user)
    if boat.of(user) or structure.at(at.map, at.x, at.y) then -- a crew that is put ashore comes to this spot
        return "You must stand on the shore or on a dock to launch a ship."
    end
end

---@param deed integer
---@param user integer
---@param at Place
---@return string
local function launch(deed, user, at)
    local hull, cause = boat.launch(deed, user, at.x, at.y, ecs.get(deed, "boat_design"))
    if not hull then
        return REFUSALS[cause]
    end
    ship.rename(hull, ship.name(hull))
    ship.tend(hull)
    return "Your ship lies at anchor. One key is in your backpack, and one in your bank. Use a plank to board."
end

---@param deed integer
---@param user integer
---@return boolean
function boat_deed.on_use(deed, user)
    local why, multi = refusal(deed, user), ecs.get(deed, "boat_design", "multi")
    why = why or not structure.shape(multi) and REFUSALS.no_shape
    mobile.message(user, why or "Where do you want to launch the ship?")
    if not why then
        local way = ship.way_to_docks(mobile.location(user))
        if way then
            mobile.message(user, "Any open water will do. " .. way)
        end
        structure.ask_place(user, multi, function(pick)
            if pick.kind == "location" then
                mobile.message(user, refusal(deed, user) or launch(deed, user, pick))
            end
        end, { range = RANGE })
    end
    return true
end

events.on("boat_docked", function(docking)
    local name = item.get_prop(docking.serial, "boat.name")
    item.set_item_id(docking.serial, MODEL_GRAPHIC)
    item.set_name(docking.serial, name and "model of the " .. name or "ship model")
end)
