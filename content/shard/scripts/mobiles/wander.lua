-- Strolls at every fourth think, whatever happens to it.
wander = {}

---@param serial integer
function wander.on_think(serial)
    npc.rest(serial, { wander_every = 4 })
end
