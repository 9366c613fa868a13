-- The pieces that the public moongate's gump is made of.

local C = require("gumps.moongates.constants")

local ui = {}

---Starts the gump, with its title and its Close button.
---@param width integer
---@param height integer
---@param on_close function
---@return table builder
function ui.window(width, height, on_close)
    local g = gump.create(C.ID, C.X, C.Y, { type_id = C.TYPE_ID })
    g:background({ x = 0, y = 0, gump = 9200, width = width, height = height })
    g:alpha_region({ x = 12, y = 12, width = width - 24, height = height - 24 })
    g:text({ x = 24, y = 24, hue = C.HUE.text, text = "Public Moongate" })
    g:text({ x = 24, y = 48, hue = C.HUE.unselected, text = "Choose where to travel." })
    return g:button({ x = width - 42, y = 18, up = 4017, down = 4019, id = C.CLOSE_BUTTON, on_click = on_close })
end

---@param g table
---@param pane { pane_x: integer, width: integer }
---@param title string
function ui.heading(g, pane, title)
    g:label_cropped({ x = pane.pane_x, y = C.PANES_Y, width = pane.width, height = 20, hue = C.HUE.text, text = title })
end

---A button with a label beside it, in a pane.
---@param g table
---@param pane { pane_x: integer, width: integer, x: integer, pitch: integer }
---@param row { column: integer, index: integer, id: integer, hue: integer, text: string, on_click: function }
function ui.row(g, pane, row)
    local x, y = pane.x + row.column * pane.width, C.ROWS_Y + row.index * pane.pitch
    local room = pane.pane_x + pane.width - pane.x - 32
    g:button({ x = x, y = y, up = 4005, down = 4007, id = row.id, on_click = row.on_click })
    g:label_cropped({ x = x + 32, y = y + 2, width = room, height = 20, hue = row.hue, text = row.text })
end

return ui
