-- Searches round a place for those who hide, and for traps.
local skill_use = require("common.skill_use")

local REACH = 12
---Luck adds or takes up to so many points, in the contest with Hiding.
local LUCK = 20

---@param user integer
---@param at { map: MapType, x: integer, y: integer }
local function search(user, at)
    local points, found = skill_use.points(user, "detecting_hidden"), false
    local keen = skill.check(user, "detecting_hidden", 0, 100)
    local range = math.min(1 + math.floor(points / (keen and 10 or 20)), REACH)
    for _, other in ipairs(skill_use.mobiles_near(at, range)) do
        if other ~= user and points + math.random(-LUCK, LUCK) >= skill_use.points(other, "hiding") and skill_use.reveal(other) then
            found = true
            mobile.message(user, ("You find %s."):format(mobile.name(other)))
        end
    end
    for _, box in ipairs(keen and ecs.query({ with = "trap", area = { map = at.map, x = at.x, y = at.y, range = range } }) or {}) do
        found = true
        item.message(box, user, "[trapped]")
    end
    skill_use.tell(user, not found and "You find nothing hidden there." or nil)
end

detecting_hidden = {}

---@param user integer
function detecting_hidden.on_use(user)
    mobile.message(user, "Where do you want to search?")
    target.pick_location(user, function(picked)
        local at = skill_use.place_of(picked)
        if at then
            search(user, at)
        end
    end, { reach = REACH })
end
