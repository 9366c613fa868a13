-- The public moongate's gump. It checks nothing: the engine checks the gate, the range, the
-- destination and the travel rule, both for the list and for the choice.

local C = require("gumps.moongates.constants")
local render = require("gumps.moongates.render")
local state = require("gumps.moongates.state")

local dialog = {}

---@param player integer
---@param gate integer
function dialog.open(player, gate)
    travel.offer(player, gate, function(groups)
        local selected = state.selected(player, groups)
        local g = render(groups, selected, {
            group = function(id)
                state.select(player, id)
                dialog.open(player, gate)
            end,
            destination = function(id)
                travel.by_network(player, gate, selected.id, id, function(moved)
                    if moved then
                        state.select(player, nil)
                    end
                end)
            end,
            close = function() state.select(player, nil) end,
        })
        gump.send(player, g, nil, { source = gate, range = C.RANGE })
    end)
end

return dialog
