-- How a pet carries out its order.
local behaviour = require("common.behaviour")
local spells = require("common.npc_spells")

local conduct = {}

---What the player is told of each order that is obeyed, after the pet's name. %s is whom it is about.
local OBEYED = { kill = "attacks %s", follow = "follows %s", come = "comes to you", guard = "guards you", stop = "stops", stay = "stays where it is" }

---@alias PetState { order: string, target: integer, owner: integer }

---Further than this, a pet has lost whoever it follows, and waits.
local LOST_RANGE = 32
---How far from its owner a pet goes to fight.
local FIGHTING_RANGE = 18
local GUARDED_RANGE = 10

---Takes a think's steps toward a mobile: enough to keep up with a runner, and from afar with a rider.
---@param serial integer
---@param other integer
---@param gap integer
---@return boolean arrived
local function approach(serial, other, gap)
    local distance = behaviour.distance(serial, other)
    if not distance or distance > LOST_RANGE then
        return false
    end
    local at = mobile.location(other)
    for _ = 1, distance > 6 and 6 or 3 do
        local progress = npc.walk_to(serial, at.x, at.y, at.z, gap, distance > 3)
        if progress ~= "moving" then
            return progress == "arrived"
        end
    end
    return false
end

---@param serial integer
local function stand_down(serial)
    combat.stop(serial)
    spell.cancel(serial)
end

---Chases, strikes and casts at a foe, and tells whether that can go on.
---@param serial integer
---@param foe integer?
---@param owner integer
---@return boolean
local function fight(serial, foe, owner)
    local can = foe ~= nil and foe ~= owner and behaviour.is_near(foe, owner, FIGHTING_RANGE) and npc.can_see(serial, foe, LOST_RANGE, false)
        and (combat.target(serial) == foe or combat.attack(serial, foe))
    if not can then
        stand_down(serial)
    elseif not spells.try(serial, foe) then
        approach(serial, foe, combat.range(serial))
    end
    return can
end

---Whoever nearby is attacking the owner.
---@param serial integer
---@param owner integer
---@return integer?
local function threat_to(serial, owner)
    for _, other in ipairs(npc.mobiles_in_sight(serial, GUARDED_RANGE, 32)) do
        if combat.target(other) == owner then
            return other
        end
    end
end

---@type table<string, fun(serial: integer, state: PetState)>
local THINKS = {}

function THINKS.stay() end

function THINKS.stop(serial, state)
    fight(serial, combat.target(serial), state.owner)
end

function THINKS.follow(serial, state)
    approach(serial, state.target, 1)
end

function THINKS.come(serial, state)
    if approach(serial, state.target, 1) then
        pet.set_order(serial, "stay")
    end
end

function THINKS.guard(serial, state)
    if not fight(serial, combat.target(serial) or threat_to(serial, state.owner), state.owner) then
        approach(serial, state.owner, 1)
    end
end

function THINKS.kill(serial, state)
    if not fight(serial, state.target, state.owner) then
        pet.set_order(serial, "follow")
    end
end

---Spends one of a pet's thinks.
---@param serial integer
---@param state PetState
function conduct.think(serial, state)
    THINKS[state.order](serial, state)
end

---Has a pet drop what it is doing for a new order.
---@param serial integer
---@param player integer who gave it
---@param order string
---@param other integer whom it is about
function conduct.begin(serial, player, order, other)
    local possible = other ~= serial and mobile.location(other) ~= nil
    if possible and order == "kill" then
        possible = fight(serial, other, player)
    elseif possible then
        stand_down(serial)
    end
    if possible then
        pet.set_order(serial, order, other)
        npc.play_sound(serial, order == "kill" and "start_attack" or "idle")
        local name = npc.name(serial):gsub("^%l", string.upper)
        mobile.message(player, ("%s %s."):format(name, OBEYED[order]:format(other == player and "you" or mobile.name(other))))
    else
        mobile.message(player, "Your pet cannot do that.")
    end
end

return conduct
