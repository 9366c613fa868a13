-- Traps on containers. One springs, once, when its container is about to open.
local behaviour = require("common.behaviour")

local traps = {}

-- power is its damage, and level the Remove Trap that it takes.
ecs.declare("trap", { kind = { type = "string", default = "magic" }, power = "integer", level = "integer", owner = "serial" })

---@alias Trap { kind: string, power: integer, level: integer, owner: integer }

---Whoever opens a container from further away, as by Telekinesis, is unhurt.
local BLAST_RANGE = 2

---The graphics of the chests, boxes and crates.
local BOXES = {}
for _, graphic in ipairs({ 0x9A8, 0x9A9, 0x9AA, 0x9AB, 0xE3C, 0xE3D, 0xE3E, 0xE3F, 0xE40, 0xE41, 0xE42, 0xE43, 0xE7C, 0xE7D, 0xE7E, 0xE80 }) do
    BOXES[graphic] = true
end

---What each kind does. victim is nil if the opener is out of its reach.
---@type table<string, fun(box: integer, victim: integer?, trap: Trap)>
traps.kinds = {}

-- Nobody answers to the law for it, so it never takes the last hit.
function traps.kinds.magic(box, victim, trap)
    item.play_sound(box, 0x307)
    effect.on(victim or box, EffectGraphicType.ExplosionBurst)
    if victim then
        combat.damage(victim, math.min(trap.power, mobile.stats(victim).hits - 1), 0, "energy")
    end
end

function traps.kinds.dart(box, victim, trap)
    item.play_sound(box, 0x223)
    if victim then
        combat.damage(victim, trap.power)
    end
end

function traps.kinds.explosion(box, victim, trap)
    item.play_sound(box, 0x207)
    effect.on(victim or box, EffectGraphicType.Explosion)
    if victim then
        combat.damage(victim, trap.power, 0, "fire")
    end
end

---Its poison is a level stronger for each 20 points of power.
function traps.kinds.poison(box, victim, trap)
    item.play_sound(box, 0x231)
    if victim then
        mobile.poison(victim, math.min(math.floor(trap.power / 20), 4))
    end
end

---Whether an item has a lid that can take a lock or a trap, as a bag has not.
---@param serial integer
---@return boolean
function traps.is_box(serial)
    return BOXES[item.item_id(serial)] == true and item.template(serial) ~= "bank_box"
end

---@param box integer
---@param trap Trap
---@return boolean
function traps.arm(box, trap)
    return ecs.add(box, "trap", trap)
end

---@param box integer
---@return boolean was_trapped
function traps.disarm(box)
    return ecs.remove(box, "trap")
end

events.on("before_open", function(opening)
    local box, user = opening.serial, opening.user
    local trap, holder = ecs.get(box, "trap"), box
    while item.container(holder) do
        holder = item.container(holder)
    end
    local at = item.location(holder)
    local in_reach = not at or behaviour.tiles_between(at, mobile.location(user)) <= BLAST_RANGE
    traps.disarm(box)
    mobile.message(user, "You set off a trap!")
    traps.kinds[trap.kind](box, in_reach and user or nil, trap)
    return false
end, { component = "trap" })

return traps
