-- Blade spirits and energy vortices take no orders, and go for the nearest of their summoner's foes.
local behaviour = require("common.behaviour")
local creature = require("common.creature")
local sides = require("magery.sides")

loosed_spirit = {}

local SIGHT = 10
local PREY_CONSIDERED = 16

---@param serial integer
---@return integer?
local function nearest_foe(serial)
    for _, other in ipairs(npc.mobiles_in_sight(serial, SIGHT, PREY_CONSIDERED)) do
        local at = mobile.location(other)
        if sides.is_foe(serial, other) and not world.is_guarded(at.map, at.x, at.y, at.z) then
            return other
        end
    end
end

---@param serial integer
function loosed_spirit.on_think(serial)
    local foe = combat.target(serial)
    if foe and behaviour.is_near(serial, foe, SIGHT) and creature.pursue(serial, foe) then
        return
    end
    combat.stop(serial)
    foe = nearest_foe(serial)
    if foe then
        combat.attack(serial, foe)
    end
end
