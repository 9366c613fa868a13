caster = {}

local ATTACKS = { "magic_arrow", "fireball", "energy_bolt" }
local RANGE = 10

---Casts whenever it can: at the nearest mobile in sight, or now and then to heal itself.
---@param serial integer
function caster.on_think(serial)
    if spell.is_casting(serial) then
        return
    end
    local foe = combat.target(serial) or npc.mobiles_in_sight(serial, 8, 1)[1]
    if not foe then
        npc.wander(serial)
    elseif not npc.can_see(serial, foe, RANGE) then
        local where = mobile.location(foe)
        npc.walk_to(serial, where.x, where.y, where.z, 1, true)
    elseif math.random(5) == 1 then
        spell.cast(serial, "heal")
    else
        spell.cast(serial, ATTACKS[math.random(#ATTACKS)], foe)
    end
end
