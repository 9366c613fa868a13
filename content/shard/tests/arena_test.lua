local arena = require("common.arena")

local function go(player, to)
    mobile.teleport(player, to.x, to.y, to.z)
    sim.advance(0.5)
end

local function gate_near(at)
    for _, serial in ipairs(world.items_in_range(at.map, at.x, at.y, 20)) do
        if item.template(serial) == "arena_gate" then
            return serial
        end
    end
end

local function enter(name)
    local player = sim.player(name)
    go(player, arena.entrance())
    sim.use(player, gate_near(arena.entrance()))
    return player
end

test("the arena's gate fills the teams evenly, and its other gate leads back", function()
    local ann, bob = enter("Ann"), enter("Bob")
    expect.equal(mobile.location(ann), arena.base("red"), "Ann's place")
    expect.equal(mobile.location(bob), arena.base("blue"), "Bob's place")
    local exit = gate_near(arena.base("red"))
    go(ann, item.location(exit))
    sim.use(ann, exit)
    sim.advance(0.5)
    expect.equal(mobile.location(ann), arena.entrance(), "Ann's place")
    assert(not ecs.has(ann, "arena_player"), "Ann is still playing")
end)

test("a player runs the field for a capture, and enough captures win", function()
    hud.set("arena_limit", 1)
    local ann = enter("Ann")
    for _ = 1, 21 do
        sim.walk(ann, "East")
    end
    sim.advance(0.5)
    for _ = 1, 17 do
        sim.walk(ann, "West")
    end
    sim.advance(0.5)
    expect.heard(ann, "The red team wins, 1 to 0")
    expect.equal(ecs.get(ann, "arena_player", "captures"), 1, "Ann's captures")
end)

test("a tag returns the flag once the carrier's shield is gone", function()
    local ann, bob = enter("Ann"), enter("Bob")
    go(ann, arena.stand("blue"))
    go(bob, arena.stand("blue"))
    expect.not_heard(bob, "returns")
    sim.advance(3)
    expect.heard(bob, "Bob returns the blue flag")
    expect.equal(mobile.location(ann), arena.base("red"), "Ann's place")
end)

test("nobody scores while their own flag is away", function()
    local ann, bob = enter("Ann"), enter("Bob")
    go(ann, arena.stand("blue"))
    go(bob, arena.stand("red"))
    go(bob, arena.base("blue"))
    go(ann, arena.stand("red"))
    expect.not_heard(ann, "captures")
    mobile.kill(bob)
    sim.advance(0.5)
    expect.heard(ann, "Ann captures the blue flag")
end)
