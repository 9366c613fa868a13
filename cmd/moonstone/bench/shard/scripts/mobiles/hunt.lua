hunt = {}

---Runs at the nearest player in sight.
---@param serial integer
function hunt.on_think(serial)
    local prey = npc.players_in_sight(serial, 16, 1)[1]
    if prey then
        local where = mobile.location(prey)
        npc.walk_to(serial, where.x, where.y, where.z, 1, true)
    end
end
