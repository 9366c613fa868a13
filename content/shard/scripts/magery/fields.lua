-- Fields and walls: a row of items across the caster's line of sight. Each has a saved timer, so a restart ends it too.
local damage = require("magery.damage")
local magery = require("common.magery")
local sides = require("magery.sides")

local fields = {}

ecs.declare("magic_field", { caster = "serial", circle = "integer" })

local TILES_EACH_SIDE = 2

---What a field does to one who is in it, by its template.
---@type table<string, fun(caster: integer, victim: integer, circle: integer)>
local TOUCH = {}

function TOUCH.fire_field(caster, victim, circle)
    mobile.play_sound(victim, 0x208)
    combat.damage(victim, magery.resists(caster, victim, circle) and 1 or 2, caster, "fire")
end

function TOUCH.poison_field(caster, victim)
    if combat.poison(victim, damage.poison_level(caster), caster) then
        mobile.play_sound(victim, 0x474)
    end
end

function TOUCH.paralysis_field(caster, victim)
    if mobile.paralyze(victim, damage.paralysis_seconds(caster)) then
        mobile.play_sound(victim, 0x204)
        effect.on(victim, EffectGraphicType.SparkleHeal)
    end
end

---A field takes its caster's foes, and a player who cast it. It is harmless while nobody on its map answers for it.
---@param field integer
---@param victim integer
function fields.touch(field, victim)
    local cast, touch = ecs.get(field, "magic_field"), TOUCH[item.template(field)]
    if not cast or not touch or not mobile.location(cast.caster) then
        return
    end
    local is_own = victim == cast.caster and mobile.is_player(victim)
    if (is_own or sides.is_foe(cast.caster, victim)) and combat.aggress(cast.caster, victim) then
        touch(cast.caster, victim, cast.circle)
    end
end

local function anyone()
    return true
end

-- A paralysis field takes only those who step in, or they would never get out.
ecs.system({
    with = { "magic_field" },
    every = 1,
    run = function(field, cast)
        local template = item.template(field)
        if TOUCH[template] and template ~= "paralysis_field" then
            for _, victim in ipairs(sides.near(cast.caster, item.location(field), 0, anyone)) do
                fields.touch(field, victim)
            end
        end
    end,
})

timer.on("magic_field", function(field)
    item.delete(field)
end)

---@class FieldKind
---@field template string
---@field east_west integer its graphic in a row that runs so
---@field north_south integer
---@field seconds fun(magery: number): number
---@field solid boolean? whether it needs its tiles to be empty
---@field reach integer? its tiles to each side of the middle (default 2)

---The places of a row that have room for it.
---@param caster integer
---@param middle Place
---@param kind FieldKind
---@return Place[]
---@return integer graphic
local function row(caster, middle, kind)
    local from, places, reach = mobile.location(caster), {}, kind.reach or TILES_EACH_SIDE
    local runs_east = math.abs(middle.y - from.y) >= math.abs(middle.x - from.x)
    for step = -reach, reach do
        local x, y = middle.x + (runs_east and step or 0), middle.y + (runs_east and 0 or step)
        local at = magery.footing({ map = middle.map, x = x, y = y, z = middle.z }, not kind.solid)
        if at and not magery.is_anothers_house(caster, at) then
            places[#places + 1] = at
        end
    end
    return places, runs_east and kind.east_west or kind.north_south
end

---Removes the caster's own field of a kind from a tile, so that casting again renews it and does not double it.
---@param caster integer
---@param template string
---@param at Place
local function clear(caster, template, at)
    for _, other in ipairs(world.items_in_range(at.map, at.x, at.y, 0)) do
        if item.template(other) == template and ecs.get(other, "magic_field", "caster") == caster then
            item.delete(other)
        end
    end
end

---The hooks of a spell that raises a field.
---@param kind FieldKind
---@return table
function fields.spell(kind)
    return {
        check = function(caster, target, info)
            return magery.not_in_town(caster, target, info) or #row(caster, target, kind) == 0 and "There is no room for it there." or nil
        end,
        cast = function(caster, target, info)
            local places, graphic = row(caster, target, kind)
            magery.show_at(target, info)
            for _, at in ipairs(places) do
                clear(caster, kind.template, at)
                local field = item.create(kind.template, at.map, at.x, at.y, at.z)
                if field then
                    item.set_item_id(field, graphic)
                    ecs.add(field, "magic_field", { caster = caster, circle = info.circle })
                    item.start_timer(field, "magic_field", kind.seconds(magery.points(caster, "magery")))
                end
            end
        end,
    }
end

return fields
