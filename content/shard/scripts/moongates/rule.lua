-- Who may go where, by gate, teleporter and travel.send alike.
-- It counts only while travel.rule is on in moonstone.toml.

---@class Trip
---@field traveller integer
---@field gate integer? There is none for "script" and "stuck".
---@field way "public_moongate"|"moongate"|"teleporter"|"script"|"stuck"
---@field from Place
---@field to Place
---@field group string? At a public moongate, the ids of the destination.
---@field destination string?

local rule = {}

-- A player's prop "expansion" takes the place of this.
local SHARD_EXPANSION = "sa"

-- The last map that each expansion has. Maps are numbered in the order they came.
local LAST_MAP = {
    t2a = MapType.Felucca,
    uor = MapType.Trammel,
    lbr = MapType.Ilshenar,
    aos = MapType.Malas,
    se = MapType.Tokuno,
    ml = MapType.Tokuno,
    sa = MapType.TerMur,
}

-- The client's texts.
local CRIMINAL, TOO_YOUNG, NOT_ALLOWED = 1005561, 1049543, 1019004

---Asked for each line of a list too, so it should change nothing.
---@param trip Trip
---@return boolean allowed
---@return integer|string? reason
function rule.allows(trip)
    local who = trip.traveller
    if world.is_staff(who) then
        return true
    end
    if mobile.criminal(who) then
        return false, CRIMINAL
    end
    if trip.to.map == trip.from.map then
        return true
    end
    if trip.to.map == MapType.Felucca and mobile.get_prop(who, "young") then
        return false, TOO_YOUNG
    end
    if trip.to.map ~= MapType.Felucca and mobile.is_murderer(who) then
        return false, NOT_ALLOWED
    end
    if trip.to.map > (LAST_MAP[mobile.get_prop(who, "expansion")] or LAST_MAP[SHARD_EXPANSION]) then
        return false, NOT_ALLOWED
    end
    return true
end

return rule
