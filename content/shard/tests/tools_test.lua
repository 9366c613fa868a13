local OPTIONS = 1011235 -- the entry behind which actions with only a label sit

local function act(player, target, label)
    sim.menu(player, target)
    sim.choose(player, OPTIONS)
    sim.press(player, label)
end

test("a player bows, and an onlooker sees it", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    act(ann, ann, "Bow")
    expect.heard(bob, "*bows*")
end)

test("a game master raises a ghost", function()
    local ann, master = sim.player("Ann"), sim.player("Master", "game_master")
    mobile.kill(ann)
    sim.advance(1)
    act(master, ann, "Revive")
    expect.equal(mobile.is_dead(ann), false)
end)
