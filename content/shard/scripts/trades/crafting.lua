-- The craft gump's buttons, and the job that they start.
local making = require("trades.making")
local recipes = require("trades.recipes")
local repair = require("trades.repair")
local window = require("trades.window")
local work = require("trades.work")

local crafting = {}

local SECONDS = 1.25
local REPAIR_CURSOR = { question = "What do you want to repair?", reach = 2 }

---@param crafter integer
---@param tool integer
---@param view View
---@param recipe Recipe? the last that was tried, if nil
local function make(crafter, tool, view, recipe)
    local trade = recipes.of_tool(tool)
    local last = "craft.last." .. trade.id
    recipe = recipe or trade.by_key[mobile.get_prop(crafter, last)]
    local refusal = not recipe and "You have not made anything yet." or making.refusal(crafter, tool, recipe)
    if refusal then
        return crafting.open(crafter, tool, view, refusal)
    end
    mobile.set_prop(crafter, last, recipe.key)
    mobile.play_sound(crafter, trade.sound)
    work.start(crafter, "make", SECONDS, { tool = tool, craft = trade.id, recipe = recipe.key, group = view.group, page = view.resource and 1 or view.page })
end

work.declare("make", { "tool", "craft", "recipe", "group", "page" }, function(crafter, job)
    local trade = recipes.craft(job.craft)
    local recipe = trade and trade.by_key[job.recipe]
    local outcome = not recipe and "That can no longer be made."
        or making.refusal(crafter, job.tool, recipe)
        or making.attempt(crafter, job.tool, recipe)
    crafting.open(crafter, job.tool, { group = job.group, page = job.page }, outcome)
end)

---Shows the gump of a tool's craft. A notice is also told, as the tool may be gone and the gump with it.
---@param crafter integer
---@param tool integer
---@param view View
---@param notice? string
function crafting.open(crafter, tool, view, notice)
    if notice then
        mobile.message(crafter, notice)
    end
    local trade = recipes.of_tool(tool)
    if not trade or mobile.is_dead(crafter) or not work.carries(crafter, tool) then
        return
    end
    view.group = math.min(view.group, #trade.groups)
    gump.send(crafter, window(crafter, tool, view, notice, {
        show = function(next_view) crafting.open(crafter, tool, next_view) end,
        make = function(recipe) make(crafter, tool, view, recipe) end,
        choose = function(resource, material)
            recipes.choose(crafter, resource, material)
            crafting.open(crafter, tool, { group = view.group, page = 1 })
        end,
        repair = function()
            work.aim(crafter, tool, REPAIR_CURSOR, function(picked)
                crafting.open(crafter, tool, view, repair.attempt(crafter, tool, picked.serial or 0))
            end)
        end,
    }), {}, { source = tool })
end

return crafting
