-- One attempt at a recipe.
local finishing = require("trades.finishing")
local recipes = require("trades.recipes")
local tiles = require("trades.tiles")
local work = require("trades.work")

local making = {}

---@param crafter integer
---@param recipe Recipe
---@return string?
local function lack_of_skill(crafter, recipe)
    local main = recipe.craft.skill
    for _, needed in ipairs({ { skill = main, min = recipe.skill_min }, table.unpack(recipe.skills) }) do
        if mobile.skill(crafter, needed.skill).value < needed.min then
            return ("That takes %g points of %s."):format(needed.min, recipes.skill_name(needed.skill))
        end
    end
    for _, ingredient in ipairs(recipe.resources) do
        local material = recipes.material(crafter, ingredient.resource)
        if material and mobile.skill(crafter, main).value < material.skill then
            return ("Working %s takes %g points of %s."):format(material.name, material.skill, recipes.skill_name(main))
        end
    end
end

---@param crafter integer
---@param recipe Recipe
---@return string?
local function lack_of_means(crafter, recipe)
    for _, ingredient in ipairs(recipe.resources) do
        local stock = recipes.stock(crafter, ingredient)
        if stock < ingredient.amount then
            return ("Not enough %s: it takes %d, and you have %d."):format(select(2, recipes.templates(crafter, ingredient)), ingredient.amount, stock)
        end
    end
    if recipe.spell and not spell.find_book(crafter, recipe.spell) then
        return "You must have that spell in your spellbook."
    elseif mobile.stats(crafter).mana < recipe.mana then
        return ("That takes %d mana."):format(recipe.mana)
    end
end

---Why a crafter cannot try a recipe here and now, if so.
---@param crafter integer
---@param tool integer
---@param recipe Recipe
---@return string?
function making.refusal(crafter, tool, recipe)
    return work.refusal(crafter, tool) or lack_of_skill(crafter, recipe) or lack_of_means(crafter, recipe)
        or tiles.refusal(crafter, recipe.needs)
end

---The steps that take a recipe's resources. A failure costs half of each, and at least one of the first.
---@param crafter integer
---@param recipe Recipe
---@param succeeded boolean
---@return table[]
local function costs(crafter, recipe, succeeded)
    local steps, promised = {}, {}
    for i, ingredient in ipairs(recipe.resources) do
        local due = succeeded and ingredient.amount or math.max(math.floor(ingredient.amount / 2), i == 1 and 1 or 0)
        local templates = recipes.templates(crafter, ingredient)
        for j, template in ipairs(templates) do
            -- The last is asked for all that is still due, so that a shortage fails the transfer.
            local amount = j == #templates and due or math.min(due, item.count(crafter, template) - (promised[template] or 0))
            if amount > 0 then
                steps[#steps + 1] = { take = template, amount = amount, from = crafter }
                due, promised[template] = due - amount, (promised[template] or 0) + amount
            end
        end
    end
    return steps
end

---Tries a recipe for which there is no refusal.
---@param crafter integer
---@param tool integer
---@param recipe Recipe
---@return string outcome
function making.attempt(crafter, tool, recipe)
    local _, exceptional_chance = recipes.chances(crafter, recipe)
    local succeeded = skill.check(crafter, recipe.craft.skill, recipes.hopeless_at(recipe), recipe.skill_max)
    for _, other in ipairs(recipe.skills) do
        skill.check(crafter, other.skill, other.min, other.max) -- only so that it may grow
    end
    local steps, had = costs(crafter, recipe, succeeded), {}
    if succeeded then
        steps[#steps + 1] = { give = recipe.item, amount = recipe.amount, to = crafter }
    end
    for _, serial in ipairs(item.find(crafter, recipe.item)) do
        had[serial] = true
    end

    local refusal = work.commit(crafter, steps, tool)
    if refusal then
        return refusal
    elseif recipe.mana > 0 then
        mobile.set_stats(crafter, { mana = mobile.stats(crafter).mana - recipe.mana })
    end
    if not succeeded then
        return "You fail, and some of your materials are lost."
    end

    local exceptional = math.random() < exceptional_chance
    for _, serial in ipairs(item.find(crafter, recipe.item)) do
        if not had[serial] and not recipe.stacks then
            finishing.apply(serial, crafter, recipe, exceptional)
        end
    end
    return (exceptional and "You make the %s, and it is exceptional." or "You make the %s."):format(recipe.name)
end

return making
