siege = {}

---@type integer?
local prey

---Runs at the first player, however far away it is, and whether or not there is a way.
---@param serial integer
function siege.on_think(serial)
    prey = prey or world.players()[1]
    local where = mobile.location(prey)
    npc.walk_to(serial, where.x, where.y, where.z, 1, true)
end
