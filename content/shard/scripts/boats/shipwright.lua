-- A shipwright tells the way to the nearest docks.
local behaviour = require("common.behaviour")
local service = require("common.service")
local ship = require("boats.ship")

local shipwright = {}

local ANY_SHORE = "Any shore with deep water off it will do to launch from."

---@param hooks table a script that shipwrights may share with others
function shipwright.add(hooks)
    service.add(hooks, {
        on_speech = function(serial, _, text)
            return mobile.template(serial) == "shipwright" and behaviour.mentions(text, "dock", "docks")
                and npc.say(serial, ship.way_to_docks(mobile.location(serial)) or ANY_SHORE)
        end,
    })
end

return shipwright
