-- What a newly made item gets from its material, its maker and the place where it was made.
local recipes = require("trades.recipes")

local finishing = {}

local EXCEPTIONAL, SKILL_TO_MARK = 2, 100

---By template: how many tiles a map shows to each side of its maker, and the pixels of its picture.
local MAPS = {
    local_map = { radius = 64, pixels = 200 },
    city_map = { radius = 200, pixels = 300 },
    sea_chart = { radius = 600, pixels = 400 },
    world_map = { radius = 2560, pixels = 400 },
}
local MAP_X_MAX, MAP_Y_MAX = 5119, 4095

---@param serial integer
---@param scale { radius: integer, pixels: integer }
---@param at Place
local function chart(serial, scale, at)
    local side = 2 * scale.radius
    local x1, y1 = math.max(0, math.min(at.x - scale.radius, MAP_X_MAX - side)), math.max(0, math.min(at.y - scale.radius, MAP_Y_MAX - side))
    for key, value in pairs({
        x1 = x1, y1 = y1, x2 = math.min(x1 + side, MAP_X_MAX), y2 = math.min(y1 + side, MAP_Y_MAX),
        width = scale.pixels, height = scale.pixels, facet = at.map,
    }) do
        item.set_prop(serial, "map." .. key, value)
    end
end

---An item has the colour of the first of its resources that comes in materials.
---@param serial integer
---@param crafter integer
---@param recipe Recipe
local function colour(serial, crafter, recipe)
    for _, ingredient in ipairs(recipe.resources) do
        local material, plain = recipes.material(crafter, ingredient.resource)
        if material then
            item.set_hue(serial, material.hue)
            if not plain then
                item.set_name(serial, material.name .. " " .. item.name(serial))
                item.set_prop(serial, "material", material.name)
            end
            return
        end
    end
end

---@param serial integer
---@param crafter integer
---@param recipe Recipe
---@param exceptional boolean
function finishing.apply(serial, crafter, recipe, exceptional)
    colour(serial, crafter, recipe)
    if MAPS[recipe.item] then
        chart(serial, MAPS[recipe.item], mobile.location(crafter))
    end
    if exceptional then
        item.set_prop(serial, "quality", EXCEPTIONAL)
        if mobile.skill(crafter, recipe.craft.skill).value >= SKILL_TO_MARK then
            item.set_prop(serial, "crafter_id", crafter)
            item.set_prop(serial, "crafter_name", mobile.name(crafter))
        end
    end
end

return finishing
