-- The crafts of data/crafts, read once for each load, and what a recipe asks of one crafter.

---@alias Ingredient { resource: string, name: string, amount: integer }
---@alias Material { template: string, name: string, skill: number, hue: integer }

---@class Recipe
---@field key string tells it from the others of its craft, also after a reload
---@field craft Craft
---@field name string
---@field item string
---@field graphic integer
---@field amount integer
---@field stacks boolean
---@field skill_min number
---@field skill_max number
---@field resources Ingredient[]
---@field skills { skill: string, min: number, max: number }[]
---@field needs string[]
---@field spell string?
---@field mana integer

---@class Craft
---@field id string
---@field name string
---@field skill string
---@field sound integer
---@field groups { name: string, recipes: Recipe[] }[]
---@field by_key table<string, Recipe>
---@field by_item table<string, Recipe>
---@field uses table<string, boolean> its resources
---@field choices Ingredient[] one for each resource that has several materials

local recipes = {}

local EXCEPTIONAL_HANDICAP = 0.6

---@type table<string, Craft>
local known = {}

---@param trade Craft
---@param group string
---@param recipe Recipe
local function index(trade, group, recipe)
    recipe.craft, recipe.key = trade, table.concat({ group, recipe.name, recipe.item }, "/")
    trade.by_key[recipe.key], trade.by_item[recipe.item] = recipe, recipe
    for _, ingredient in ipairs(recipe.resources) do
        if not trade.uses[ingredient.resource] and #(craft.materials(ingredient.resource) or {}) > 1 then
            table.insert(trade.choices, ingredient)
        end
        trade.uses[ingredient.resource] = true
    end
end

---@param id string
---@return Craft?
function recipes.craft(id)
    local trade = not known[id] and craft.get(id)
    if trade then
        trade.by_key, trade.by_item, trade.uses, trade.choices = {}, {}, {}, {}
        for _, group in ipairs(trade.groups) do
            for _, recipe in ipairs(group.recipes) do
                index(trade, group.name, recipe)
            end
        end
        known[id] = trade
    end
    return known[id]
end

---@param tool integer
---@return Craft?
function recipes.of_tool(tool)
    return recipes.craft(craft.of_tool(item.template(tool) or "") or "")
end

---The material that a crafter has chosen for a resource, or else its first. Nil if it has none.
---@param crafter integer
---@param resource string
---@return Material?
---@return boolean plain whether it is the first
function recipes.material(crafter, resource)
    local materials, chosen = craft.materials(resource) or {}, mobile.get_prop(crafter, "craft.material." .. resource)
    for i, material in ipairs(materials) do
        if material.template == chosen then
            return material, i == 1
        end
    end
    return materials[1], true
end

---@param crafter integer
---@param resource string
---@param material Material
function recipes.choose(crafter, resource, material)
    mobile.set_prop(crafter, "craft.material." .. resource, material.template)
end

---The templates that a crafter would use for an ingredient, and their name.
---@param crafter integer
---@param ingredient Ingredient
---@return string[] templates
---@return string name
function recipes.templates(crafter, ingredient)
    local material, plain = recipes.material(crafter, ingredient.resource)
    if material then
        return { material.template }, plain and ingredient.name or material.name .. " " .. ingredient.name
    end
    return craft.resource(ingredient.resource) or { ingredient.resource }, ingredient.name
end

---@param crafter integer
---@param ingredient Ingredient
---@return integer
function recipes.stock(crafter, ingredient)
    local count = 0
    for _, template in ipairs((recipes.templates(crafter, ingredient))) do
        count = count + item.count(crafter, template)
    end
    return count
end

---The skill at which a recipe would be hopeless, so that at its skill_min it succeeds half the time.
---@param recipe Recipe
---@return number
function recipes.hopeless_at(recipe)
    return 2 * recipe.skill_min - recipe.skill_max
end

---Each is from 0 to 1. What stacks is never exceptional, so that it still stacks.
---@param crafter integer
---@param recipe Recipe
---@return number success
---@return number exceptional
function recipes.chances(crafter, recipe)
    local value, low = mobile.skill(crafter, recipe.craft.skill).value, recipes.hopeless_at(recipe)
    if value < recipe.skill_min then
        return 0, 0
    end
    local success = value >= recipe.skill_max and 1 or (value - low) / (recipe.skill_max - low)
    return success, recipe.stacks and 0 or math.max(0, success - EXCEPTIONAL_HANDICAP)
end

---Such as "bowcraft fletching".
---@param id string
---@return string
function recipes.skill_name(id)
    return (id:gsub("_", " "))
end

return recipes
