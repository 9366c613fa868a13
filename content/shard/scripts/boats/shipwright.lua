-- A shipwright tells the way to the nearest docks.
local behaviour = require("common.behaviour")
local service = require("common.service")

local shipwright = {}

---@param at Place
---@return string
local function directions(at)
    local nearest
    for _, dock in ipairs(world.docks(at.map)) do
        if not nearest or behaviour.tiles_between(at, dock.shore) < behaviour.tiles_between(at, nearest) then
            nearest = dock.shore
        end
    end
    if not nearest then
        return "Any shore with deep water off it will do to launch from."
    end
    return ("The docks are %d tiles to the %s."):format(behaviour.tiles_between(at, nearest), behaviour.bearing(at, nearest))
end

---@param hooks table a script that shipwrights may share with others
function shipwright.add(hooks)
    service.add(hooks, {
        on_speech = function(serial, _, text)
            return mobile.template(serial) == "shipwright" and behaviour.mentions(text, "dock", "docks")
                and npc.say(serial, directions(mobile.location(serial)))
        end,
    })
end

return shipwright
