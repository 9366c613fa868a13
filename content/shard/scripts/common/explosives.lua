-- A thrown potion lies where it lands, and bursts when its fuse has burnt.
local behaviour = require("common.behaviour")
local potions = require("common.potions")
local sides = require("magery.sides")
local skill_use = require("common.skill_use")

local explosives = {}

ecs.declare("fuse", { blast = "string", thrower = "serial", aimed_at = "serial" })

local THROWING_RANGE, BLAST_RANGE = 10, 2
local FUSE_SECONDS = 2
local SECONDS_BETWEEN_THROWS = 4
local BLAST_SOUND = 0x207

timer.on("fuse", function(bomb)
    local fuse, at = ecs.get(bomb, "fuse"), item.location(bomb)
    local thrower = mobile.name(fuse.thrower) and fuse.thrower or 0
    item.delete(bomb)
    effect.at(at.map, at.x, at.y, at.z, EffectGraphicType.Explosion)
    world.play_sound(at.map, at.x, at.y, at.z, BLAST_SOUND)
    -- As a spell does, it spares the innocent, so that nobody can walk into it to make its thrower a criminal.
    local function is_meant(_, other)
        return other == thrower or other == fuse.aimed_at or thrower ~= 0 and sides.is_foe(thrower, other)
    end
    for _, victim in ipairs(sides.near(thrower, at, BLAST_RANGE, is_meant)) do
        combat.damage(victim, dice.roll(fuse.blast), victim ~= thrower and thrower or 0, "fire")
    end
end)

---@param thrower integer
---@param serial integer
---@param at { map: MapType, x: integer, y: integer, z: integer }
---@param aimed_at integer?
---@return string
local function throw(thrower, serial, at, aimed_at)
    if not behaviour.cooled_down(thrower, "potion.next_throw", SECONDS_BETWEEN_THROWS) then
        return "You must wait a little before you throw another."
    end
    local blast, graphic = potions.of(serial).blast, item.item_id(serial)
    local bomb = item.create("lit_potion", at.map, at.x, at.y, at.z)
    if not bomb then
        return "It cannot be thrown there."
    elseif not item.consume(serial) then
        item.delete(bomb)
        return "Put the potion down first."
    end
    skill_use.reveal(thrower)
    if aimed_at and aimed_at ~= thrower then
        combat.aggress(thrower, aimed_at)
    end
    ecs.add(bomb, "fuse", { blast = blast, thrower = thrower, aimed_at = aimed_at })
    item.start_timer(bomb, "fuse", FUSE_SECONDS)
    effect.moving_to(thrower, at.x, at.y, at.z, graphic)
    return "You throw the potion. Stand clear!"
end

---@param thrower integer
---@param serial integer
---@return string?
local function refusal(thrower, serial)
    return jail.sentence(thrower) and "You cannot throw that in jail." or skill_use.frozen(thrower) or skill_use.lacks(thrower, serial)
end

---@param thrower integer
---@param serial integer
---@return string words the question, or a refusal
function explosives.aim(thrower, serial)
    local why = refusal(thrower, serial)
    if why then
        return why
    end
    target.pick_location(thrower, function(picked)
        local at = skill_use.place_of(picked)
        local aimed_at = picked.kind == "object" and mobile.name(picked.serial) and picked.serial or nil
        skill_use.tell(thrower, at and (refusal(thrower, serial) or throw(thrower, serial, at, aimed_at)))
    end, { reach = THROWING_RANGE, intent = "harmful", source = thrower })
    return "Where do you want to throw it?"
end

return explosives
