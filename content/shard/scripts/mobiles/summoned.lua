-- A summoned servant. A player's is a pet, and goes when it is released. An NPC's joins its summoner's fights.
local summons = require("magery.summons")

---@param serial integer
local function join_in(serial)
    local foe = combat.target(summons.summoner(serial) or 0)
    if foe then
        combat.attack(serial, foe)
    end
end

summoned = require("common.creature").hooks({ idle = join_in })

local think = summoned.on_think

---@param serial integer
function summoned.on_think(serial)
    local summoner = summons.summoner(serial)
    if summoner and not pet.order(serial) and not npc.name(summoner) then
        summons.dismiss(serial)
    else
        think(serial)
    end
end
