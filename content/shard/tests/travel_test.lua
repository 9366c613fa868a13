local gates = require("common.gates")

local function beside(player, east)
    local at = mobile.location(player)
    at.x = at.x + east
    return at
end

test("a public moongate leads to the chosen town", function()
    local ann = sim.player("Ann")
    local at = mobile.location(ann)
    sim.use(ann, item.create("public_moongate", at.map, at.x + 1, at.y, at.z))
    expect.shown(ann, "Public Moongate")
    sim.press(ann, "Yew")
    expect.equal(mobile.location(ann), { map = MapType.Felucca, x = 771, y = 752, z = 5 }, "Ann's place")
end)

test("a teleporter sends whoever steps on it", function()
    local ann = sim.player("Ann")
    local far = beside(ann, -3)
    gates.place("teleporter", beside(ann, 1), far)
    sim.walk(ann, "East")
    expect.equal(mobile.location(ann), far, "Ann's place")
end)

test("a temporary moongate works until it closes", function()
    local ann = sim.player("Ann")
    local here, far = beside(ann, 1), beside(ann, -3)
    gates.open_pair(here, far, 10)
    sim.walk(ann, "East")
    expect.equal(mobile.location(ann), far, "Ann's place")
    sim.advance(10)
    expect.equal(world.items_in_range(here.map, here.x, here.y, 0), {}, "what is left")
end)
