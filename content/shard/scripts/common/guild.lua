-- Joining and resigning, for an NPC whose template has an npc_guild.
local behaviour = require("common.behaviour")
local service = require("common.service")

local guild = {}

local RANGE = 4

---Adds the guild to a script's hooks, as service.add does. Add it before any lessons, so that
---gold for a lesson that has been quoted is not taken as the fee.
---@param hooks table
---@return table hooks
function guild.add(hooks)
    return service.add(hooks, {
        on_speech = function(serial, speaker, text)
            local deal = behaviour.mentions(text, "resign") and npcguild.resign or behaviour.mentions(text, "join") and npcguild.quote
            if deal and npcguild.of(serial) and behaviour.is_near(serial, speaker, RANGE) then
                npc.look_at(serial, speaker)
                deal(serial, speaker)
                return true
            end
        end,
        on_drag_drop = npcguild.join,
    })
end

return guild
