-- A plain window that is described, not laid out: lines of text, fields, a list in pages, and buttons.
-- Everything but `paragraph` is drawn as text, and that is escaped, so all of it may be a player's words.
local panel = {}

---@alias PanelButton { label: string, on_click: fun(answer: table<string, string>)? }
---@alias PanelField { label: string, bind: string, max_length: integer, text: string? }
---@alias PanelList { entries: any[], row: fun(entry: any): PanelButton }

---@class Panel
---@field id string a panel replaces the player's last one of that id
---@field title string
---@field lines string[]?
---@field paragraph string?
---@field fields PanelField[]?
---@field list PanelList? row is called only for the entries of the page that is shown
---@field buttons PanelButton[]?
---@field source integer? the mobile or item that the player must stay near
---@field range integer?

local WIDTH, MARGIN, ROW, PARAGRAPH_HEIGHT, BUTTON_WIDTH, LABEL_WIDTH = 440, 20, 26, 78, 36, 110
local INNER = WIDTH - 2 * MARGIN
local ROWS_A_PAGE = 8
local WHITE, GOLD = 1152, 53

---@param g GumpBuilder
---@param x integer
---@param y integer
---@param width integer
---@param button PanelButton
local function add_button(g, x, y, width, button)
    g:button({ x = x, y = y, up = 4005, down = 4007, on_click = function(_, _, answer)
        if button.on_click then
            button.on_click(answer)
        end
    end })
    g:label_cropped({ x = x + BUTTON_WIDTH, y = y + 2, width = width - BUTTON_WIDTH, height = 20, hue = WHITE, text = button.label })
end

---The rows of one page of a panel's list, and all its buttons with those that turn the page.
---@param player integer
---@param spec Panel
---@param page integer
---@return PanelButton[] rows
---@return PanelButton[] buttons
local function page_of(player, spec, page)
    local rows, buttons, entries = {}, {}, spec.list and spec.list.entries or {}
    for i = (page - 1) * ROWS_A_PAGE + 1, math.min(#entries, page * ROWS_A_PAGE) do
        rows[#rows + 1] = spec.list.row(entries[i])
    end
    if page > 1 then
        buttons[#buttons + 1] = { label = "Previous page", on_click = function() panel.show(player, spec, page - 1) end }
    end
    if page * ROWS_A_PAGE < #entries then
        buttons[#buttons + 1] = { label = "Next page", on_click = function() panel.show(player, spec, page + 1) end }
    end
    for _, button in ipairs(spec.buttons or {}) do
        buttons[#buttons + 1] = button
    end
    return rows, buttons
end

---@param player integer
---@param spec Panel
---@param page integer? of its list
---@return boolean shown
function panel.show(player, spec, page)
    local lines, fields = spec.lines or {}, spec.fields or {}
    local rows, buttons = page_of(player, spec, page or 1)
    local height = 3 * MARGIN + ROW * (1 + #lines + #fields + #rows + math.ceil(#buttons / 2)) + (spec.paragraph and PARAGRAPH_HEIGHT or 0)
    local g, y = gump.create(spec.id, 80, 60), MARGIN
    local function below(pixels)
        y = y + pixels
        return y - pixels
    end

    g:background({ gump = 9200, width = WIDTH, height = height })
    g:image_tiled({ x = 10, y = 10, gump = 2624, width = WIDTH - 20, height = height - 20 })
    g:label_cropped({ x = MARGIN, y = below(ROW + 6), width = INNER, height = 20, hue = GOLD, text = spec.title })
    for _, line in ipairs(lines) do
        g:label_cropped({ x = MARGIN, y = below(ROW), width = INNER, height = 20, hue = WHITE, text = line })
    end
    if spec.paragraph then
        local html = ('<basefont color="#F0E8D8">%s</basefont>'):format(gump.escape(spec.paragraph))
        g:html({ x = MARGIN, y = below(PARAGRAPH_HEIGHT), width = INNER, height = PARAGRAPH_HEIGHT - 4, text = html })
    end
    for i, field in ipairs(fields) do
        local x, width = MARGIN + LABEL_WIDTH, INNER - LABEL_WIDTH
        g:text({ x = MARGIN, y = y + 2, hue = WHITE, text = field.label })
        g:background({ x = x, y = y, gump = 9350, width = width, height = ROW - 2 })
        g:text_entry({ x = x + 4, y = below(ROW) + 2, width = width - 8, height = 20, entry = i, bind = field.bind, max_length = field.max_length, text = field.text })
    end
    for _, row in ipairs(rows) do
        add_button(g, MARGIN, below(ROW), INNER, row)
    end
    for i, button in ipairs(buttons) do
        add_button(g, MARGIN + (i - 1) % 2 * INNER / 2, y + 14 + ROW * math.floor((i - 1) / 2), INNER / 2, button)
    end
    return gump.send(player, g, {}, { source = spec.source or false, range = spec.range })
end

---Tells a player how a choice has gone, from the results of the function that carried it out.
---@param player integer
---@param success string?
---@param done boolean
---@param refusal string?
---@return boolean done
function panel.report(player, success, done, refusal)
    if refusal or success then
        mobile.message(player, refusal or success)
    end
    return done
end

return panel
