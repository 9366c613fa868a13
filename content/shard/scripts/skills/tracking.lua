-- Lists those of a kind who are near, seen or not, and points an arrow at the one chosen.
local skill_use = require("common.skill_use")

local RANGE_MIN, RANGE_MAX, POINTS_A_TILE = 10, 32, 5
local LISTED_MAX = 12
local KINDS = { "Animals", "Monsters", "People", "Players" }
local KIND_OF_BODY = { [BodyType.Animal] = "Animals", [BodyType.Sea] = "Animals", [BodyType.Human] = "People" }

---@param serial integer
---@return string
local function kind_of(serial)
    return mobile.is_player(serial) and "Players" or KIND_OF_BODY[mobile.body_type(serial)] or "Monsters"
end

---Ghosts and staff leave no tracks. One who hides sets Hiding and Stealth against Tracking and Detecting Hidden.
---@param user integer
---@param quarry integer
---@return boolean
local function leaves_tracks(user, quarry)
    if quarry == user or mobile.is_dead(quarry) or world.is_staff(quarry) then
        return false
    end
    local points = skill_use.points
    return not mobile.flags(quarry).hidden
        or points(user, "tracking") + points(user, "detecting_hidden") > points(quarry, "hiding") + points(quarry, "stealth")
end

---@param user integer
---@param kind string
---@return string? failure
local function list(user, kind)
    if not skill.check(user, "tracking", -20, 100) then
        return "You cannot read the tracks here."
    end
    local range = math.min(RANGE_MIN + math.floor(skill_use.points(user, "tracking") / POINTS_A_TILE), RANGE_MAX)
    local found, names = {}, {}
    for _, other in ipairs(skill_use.mobiles_near(mobile.location(user), range)) do
        if #found < LISTED_MAX and kind_of(other) == kind and leaves_tracks(user, other) then
            found[#found + 1], names[#names + 1] = other, mobile.name(other)
        end
    end
    if #found == 0 then
        return ("You see no tracks of %s."):format(kind:lower())
    end
    old_menu.question(user, "Whose tracks do you follow?", names, function(place)
        if place then
            local shown = mobile.show_arrow(user, found[place], 2 * range)
            mobile.message(user, shown and ("You are on the trail of %s."):format(names[place]) or "The trail has gone cold.")
        end
    end)
end

tracking = {}

---@param user integer
function tracking.on_use(user)
    old_menu.question(user, "What do you want to track?", KINDS, function(place)
        skill_use.tell(user, place and list(user, KINDS[place]))
    end)
end
