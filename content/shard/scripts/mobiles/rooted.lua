-- A plant strikes whoever comes beside it, casts at whoever it sees, and never takes a step.
local spells = require("common.npc_spells")

rooted = {}

local SPELL_RANGE = 8

---@param serial integer
function rooted.on_think(serial)
    local range = npc.spell_circles(serial) and SPELL_RANGE or 1
    local prey = npc.players_in_sight(serial, range, 1)[1]
    local at = prey and mobile.location(prey)
    if at and not world.is_guarded(at.map, at.x, at.y, at.z) and combat.target(serial) ~= prey then
        combat.attack(serial, prey)
    end
    local target = combat.target(serial)
    if target then
        spells.try(serial, target)
    else
        npc.rest(serial, { player_within = range })
    end
end
