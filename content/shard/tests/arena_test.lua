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

local function flag_of(team)
    for _, serial in ipairs(ecs.query { with = { "arena_flag" } }) do
        if ecs.get(serial, "arena_flag", "team") == team then
            return serial
        end
    end
end

local function capture(player)
    go(player, arena.stand("blue"))
    go(player, arena.stand("red"))
    expect.equal(ecs.get(flag_of("red"), "arena_flag", "score"), 1, "red's score")
end

test("one who crosses the edge is warned, and may come back in time", function()
    local ann, outside = enter("Ann"), arena.base("red")
    outside.x = outside.x - 9
    go(ann, outside)
    expect.heard(ann, "crossed the arena's edge")
    go(ann, arena.base("red"))
    sim.advance(7)
    assert(ecs.has(ann, "arena_player"), "she came back, and is out of the game")
    go(ann, outside)
    sim.advance(7)
    expect.heard(ann, "You have left the arena's game")
end)

test("a score goes with the last of its team, and so do the colours", function()
    local ann = enter("Ann")
    capture(ann)
    expect.equal(#ecs.query { with = { "arena_colours" } }, 1, "the garments")
    go(ann, arena.entrance())
    expect.equal(#ecs.query { with = { "arena_colours" } }, 0, "the garments")
    enter("Bob")
    sim.advance(0.5)
    expect.equal(ecs.get(flag_of("red"), "arena_flag", "score"), 0, "red's score")
end)

test("a flag that is deleted comes back with its score", function()
    capture(enter("Ann"))
    item.delete(flag_of("red"))
    sim.advance(0.5)
    expect.equal(item.location(flag_of("red")), arena.stand("red"), "the flag's place")
    expect.equal(ecs.get(flag_of("red"), "arena_flag", "score"), 1, "red's score")
end)

test("a player's colours are not left on a corpse, and come back with life", function()
    local ann = enter("Ann")
    mobile.kill(ann)
    sim.advance(0.5)
    mobile.resurrect(ann)
    sim.advance(0.5)
    local garments = ecs.query { with = { "arena_colours" } }
    expect.equal(#garments, 1, "the garments")
    expect.equal(item.owner(garments[1]), ann, "its wearer")
end)
