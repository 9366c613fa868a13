-- Lays out the craft gump: the groups on the left; on the right their recipes, one recipe's details, or the materials.
local recipes = require("trades.recipes")
local repair = require("trades.repair")
local tiles = require("trades.tiles")
local work = require("trades.work")

---What a crafter is looking at. With neither details nor resource, it is the recipes of the group.
---@alias View { group: integer, page: integer, details: Recipe?, resource: string? }
---@alias Actions { show: fun(view: View), make: fun(recipe: Recipe?), choose: fun(resource: string, material: Material), repair: function }
---@alias Window { g: table, crafter: integer, trade: Craft, view: View, on: Actions, rows: integer }

local WIDTH, LEFT, RIGHT, TOP, PITCH, PER_PAGE = 560, 20, 220, 76, 24, 10
local WHITE, YELLOW, GREY, RED = 1152, 53, 1102, 37
local ARROW, BACK, INFO = 4005, 4014, 4011
-- Players' macros rely on the buttons' numbers. To the last five is added the place in the list, from 1.
local BUTTON = {
    last = 1, repair = 2, previous = 3, next = 4, back = 5, make_shown = 6,
    resource = 100, material = 1000, group = 2000, make = 4000, details = 6000,
}

---@param w Window
---@param x integer
---@param row integer from 0
---@param text string
---@param hue? integer
local function label(w, x, row, text, hue)
    local room = (x < RIGHT and row < w.rows and RIGHT or WIDTH - LEFT) - x
    w.g:label_cropped({ x = x, y = TOP + PITCH * row + 2, width = room, height = 20, hue = hue or WHITE, text = text })
end

---@param w Window
---@param x integer
---@param row integer
---@param b { id: integer, text: string?, hue: integer?, art: integer?, on_click: function }
local function button(w, x, row, b)
    local art = b.art or ARROW
    w.g:button({ x = x, y = TOP + PITCH * row, up = art, down = art + 2, id = b.id, on_click = b.on_click })
    if b.text then
        label(w, x + 34, row, b.text, b.hue)
    end
end

---The on_click that changes the view.
---@param w Window
---@param changes table
---@return function
local function showing(w, changes)
    changes.group, changes.page = changes.group or w.view.group, changes.page or w.view.page
    return function() w.on.show(changes) end
end

---Draws the rows of a list that are on the view's page.
---@generic T
---@param w Window
---@param list T[]
---@param draw fun(entry: T, place: integer, row: integer)
local function paged(w, list, draw)
    local page, resource = w.view.page, w.view.resource
    local first = (page - 1) * PER_PAGE + 1
    for place = first, math.min(#list, first + PER_PAGE - 1) do
        draw(list[place], place, place - first)
    end
    if page > 1 then
        button(w, RIGHT, PER_PAGE, { id = BUTTON.previous, art = BACK, text = "Previous", on_click = showing(w, { page = page - 1, resource = resource }) })
    end
    if #list >= first + PER_PAGE then
        button(w, RIGHT + 200, PER_PAGE, { id = BUTTON.next, text = "Next", on_click = showing(w, { page = page + 1, resource = resource }) })
    end
end

---@param w Window
local function recipe_list(w)
    local group = w.trade.groups[w.view.group]
    label(w, RIGHT, -1, group.name, YELLOW)
    label(w, WIDTH - 72, -1, "Details", GREY)
    paged(w, group.recipes, function(recipe, place, row)
        local hue = recipes.chances(w.crafter, recipe) > 0 and WHITE or GREY
        button(w, RIGHT, row, { id = BUTTON.make + place, text = recipe.name, hue = hue, on_click = function() w.on.make(recipe) end })
        button(w, WIDTH - 60, row, { id = BUTTON.details + place, art = INFO, on_click = showing(w, { details = recipe }) })
    end)
end

---@param w Window
local function material_list(w)
    local resource, points = w.view.resource, mobile.skill(w.crafter, w.trade.skill).value
    label(w, RIGHT, -1, "Choose a material", YELLOW)
    paged(w, craft.materials(resource), function(material, place, row)
        button(w, RIGHT, row, {
            id = BUTTON.material + place, text = material.name, hue = points >= material.skill and WHITE or GREY,
            on_click = function() w.on.choose(resource, material) end,
        })
        label(w, RIGHT + 150, row, ("have %d"):format(item.count(w.crafter, material.template)), GREY)
        label(w, RIGHT + 240, row, ("skill %g"):format(material.skill), GREY)
    end)
end

---The lines that describe a recipe, each a text and whether the crafter falls short of it.
---@param crafter integer
---@param recipe Recipe
---@return { [1]: string, [2]: boolean? }[]
local function particulars(crafter, recipe)
    local success, exceptional = recipes.chances(crafter, recipe)
    local lines = { { ("Success %.0f%%, exceptional %.0f%%"):format(100 * success, 100 * exceptional) } }
    for _, needed in ipairs({ { skill = recipe.craft.skill, min = math.max(0, recipe.skill_min) }, table.unpack(recipe.skills) }) do
        lines[#lines + 1] = { ("Skill: %g %s"):format(needed.min, recipes.skill_name(needed.skill)), mobile.skill(crafter, needed.skill).value < needed.min }
    end
    for _, ingredient in ipairs(recipe.resources) do
        local stock, _, name = recipes.stock(crafter, ingredient), recipes.templates(crafter, ingredient)
        lines[#lines + 1] = { ("%d %s (you have %d)"):format(ingredient.amount, name, stock), stock < ingredient.amount }
    end
    if recipe.mana > 0 then
        lines[#lines + 1] = { ("%d mana"):format(recipe.mana), mobile.stats(crafter).mana < recipe.mana }
    end
    if recipe.spell then
        lines[#lines + 1] = { "The spell in your spellbook", not spell.find_book(crafter, recipe.spell) }
    end
    if #recipe.needs > 0 then
        lines[#lines + 1] = { "Near " .. tiles.describe(recipe.needs), tiles.refusal(crafter, recipe.needs) ~= nil }
    end
    return lines
end

---@param w Window
---@param lines table[]
local function details(w, lines)
    local recipe = w.view.details
    label(w, RIGHT, -1, recipe.amount > 1 and ("%s (makes %d)"):format(recipe.name, recipe.amount) or recipe.name, YELLOW)
    w.g:item({ x = WIDTH - 84, y = TOP, item = recipe.graphic })
    for i, line in ipairs(lines) do
        label(w, RIGHT, i - 1, line[1], line[2] and RED or WHITE)
    end
    button(w, RIGHT, w.rows - 1, { id = BUTTON.back, art = BACK, text = "Back", on_click = showing(w, {}) })
    button(w, RIGHT + 200, w.rows - 1, { id = BUTTON.make_shown, text = "Make now", on_click = function() w.on.make(recipe) end })
end

---@param w Window
---@param notice string?
local function footer(w, notice)
    if notice then
        label(w, LEFT, w.rows, notice, YELLOW)
    end
    button(w, LEFT, w.rows + 1, { id = BUTTON.last, text = "Make last", on_click = function() w.on.make(nil) end })
    if repair.CRAFTS[w.trade.id] then
        button(w, LEFT, w.rows + 2, { id = BUTTON.repair, text = "Repair", on_click = w.on.repair })
    end
    for i, choice in ipairs(w.trade.choices) do
        local text = ("Material: %s %s (%d)"):format(recipes.material(w.crafter, choice.resource).name, choice.name, recipes.stock(w.crafter, choice))
        button(w, RIGHT, w.rows + i, { id = BUTTON.resource + i, text = text, on_click = showing(w, { page = 1, resource = choice.resource }) })
    end
end

---@param crafter integer
---@param tool integer
---@param view View
---@param notice string?
---@param on Actions
---@return table builder
return function(crafter, tool, view, notice, on)
    local trade, g = recipes.of_tool(tool), gump.create("craft", 40, 40)
    local lines = view.details and particulars(crafter, view.details) or {}
    local w = { g = g, crafter = crafter, trade = trade, view = view, on = on, rows = math.max(PER_PAGE + 1, #trade.groups, #lines + 1) }
    local height = TOP + PITCH * (w.rows + 1 + math.max(2, #trade.choices)) + 16
    g:background({ gump = 9200, width = WIDTH, height = height })
    g:alpha_region({ x = 10, y = 10, width = WIDTH - 20, height = height - 20 })
    g:text({ x = LEFT, y = 20, hue = WHITE, text = trade.name })
    g:text({ x = RIGHT, y = 20, hue = GREY, text = ("Skill %.1f. The tool has %d uses left."):format(mobile.skill(crafter, trade.skill).value, work.uses_left(tool)) })

    for i, group in ipairs(trade.groups) do
        button(w, LEFT, i - 1, { id = BUTTON.group + i, text = group.name, hue = i == view.group and YELLOW or WHITE, on_click = showing(w, { group = i, page = 1 }) })
    end
    if view.details then
        details(w, lines)
    elseif view.resource then
        material_list(w)
    else
        recipe_list(w)
    end
    footer(w, notice)
    return g
end
