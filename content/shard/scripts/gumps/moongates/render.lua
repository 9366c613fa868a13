-- Lays out the public moongate's gump: the groups on the left, the selected one's destinations on the right.

local C = require("gumps.moongates.constants")
local ui = require("gumps.moongates.ui")

---@alias MoongateDestination { id: string, name: string, number: integer, map: MapType, x: integer, y: integer, z: integer }
---@alias MoongateGroup { id: string, name: string, number: integer, destinations: MoongateDestination[] }

---@param groups MoongateGroup[]
---@param selected MoongateGroup
---@param on { group: fun(id: string), destination: fun(id: string), close: function }
---@return table builder
return function(groups, selected, on)
    local left, right, count = C.GROUPS, C.DESTINATIONS, #selected.destinations
    local width = right.pane_x + math.ceil(count / right.per_column) * right.width + C.MARGIN
    local rows_height = math.max(#groups * left.pitch, math.min(count, right.per_column) * right.pitch)
    local g = ui.window(width, math.max(260, C.ROWS_Y + rows_height + C.MARGIN), on.close)

    ui.heading(g, left, "Realms")
    for i, group in ipairs(groups) do
        ui.row(g, left, {
            column = 0,
            index = i - 1,
            id = C.GROUP_BUTTON + group.number,
            hue = group == selected and C.HUE.selected or C.HUE.unselected,
            text = group.name,
            on_click = function() on.group(group.id) end,
        })
    end

    ui.heading(g, right, "Destinations")
    for i, destination in ipairs(selected.destinations) do
        ui.row(g, right, {
            column = math.floor((i - 1) / right.per_column),
            index = (i - 1) % right.per_column,
            id = C.DESTINATION_BUTTON + destination.number,
            hue = C.HUE.text,
            text = destination.name,
            on_click = function() on.destination(destination.id) end,
        })
    end
    return g
end
