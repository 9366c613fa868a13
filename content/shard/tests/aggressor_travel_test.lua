-- Whoever starts a fight with another player cannot leave it by any gate.
local gates = require("common.gates")

---@type table<string, fun(player: integer, beside: Place)>
local WAYS = {
    moongate = function(player, beside)
        sim.use(player, gates.place("moongate", beside, { map = beside.map, x = beside.x, y = beside.y + 30, z = beside.z }))
    end,
    teleporter = function(player, beside)
        gates.place("teleporter", beside, { map = beside.map, x = beside.x, y = beside.y + 30, z = beside.z })
        sim.walk(player, "South")
    end,
    public_moongate = function(player, beside)
        local gate = item.create("public_moongate", beside.map, beside.x, beside.y, beside.z)
        sim.use(player, gate)
        travel.by_network(player, gate, "felucca", "yew")
    end,
    arena_gate = function(player, beside)
        sim.use(player, item.create("arena_gate", beside.map, beside.x, beside.y, beside.z))
    end,
}

for name, go in pairs(WAYS) do
    test("a " .. name .. " takes the victim, and not the aggressor", function()
        local ann, bob = sim.player("Ann"), sim.player("Bob")
        local at = mobile.location(ann)
        local function leaves(player)
            go(player, { map = at.map, x = at.x, y = at.y + 1, z = at.z })
            sim.advance(0.2)
            local now = mobile.location(player)
            return math.abs(now.y - at.y) > 1
        end
        assert(sim.attack(ann, bob))
        assert(not leaves(ann), "the aggressor got away")
        expect.heard(ann, "You started a fight")
        assert(leaves(bob), "the victim was held")
    end)
end
