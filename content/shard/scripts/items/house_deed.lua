-- A double click on a deed shows its house on the cursor, and builds it where the player points.
local kinds = require("houses.kinds")
local skill_use = require("common.skill_use")

local REACH = 18

---What this shard forbids beyond house.place, which refuses towns, dungeons and bad ground.
---@param multi integer
---@param at Place
---@return string?
local function forbidden(multi, at)
    if at.map == MapType.Ilshenar then
        return "No house may be built in Ilshenar."
    end
    local shape = structure.shape(multi)
    for _, x in ipairs({ shape.x1, 0, shape.x2 }) do
        for _, y in ipairs({ shape.y1, 0, shape.y2 }) do
            local name = world.region(at.map, at.x + x, at.y + y, at.z)
            if name then
                return ("No house may be built in %s."):format(name)
            end
        end
    end
end

house_deed = skill_use.item(function(builder, deed)
    local kind, refusal = kinds[item.template(deed)], house.deed_refusal(builder, deed)
    if refusal then
        return refusal
    end
    local asked = structure.ask_place(builder, kind.multi, function(at)
        if at.kind == "location" then
            mobile.message(builder, forbidden(kind.multi, at) or select(2, house.place(builder, deed, at.map, at.x, at.y))
                or "The house is yours. Its sign has its menu, and a key is in your backpack.")
        end
    end, { source = builder, reach = REACH, offset_x = kind.cursor.x, offset_y = kind.cursor.y })
    return asked and "Where do you want to build? It takes level, open ground, away from roads and towns." or "This world has no plans for such a house."
end)
