local function guards_near(player)
    local at, count = mobile.location(player), 0
    for _, other in ipairs(world.mobiles_in_range(at.map, at.x, at.y, 32)) do
        count = count + (mobile.template(other) == "guard" and 1 or 0)
    end
    return count
end

test("a guard leaves a quiet criminal alone until called by the keyword", function()
    local ann, bob, warden = sim.player("Ann"), sim.player("Bob"), sim.spawn("guard", 6, 0)
    mobile.set_criminal(bob, true)
    sim.advance(5)
    expect.equal(combat.target(warden), nil, "its target")
    sim.say(ann, "wachen", { SpeechKeywordType.Guards })
    sim.await(function() return mobile.is_dead(bob) end, 20)
    expect.equal(guards_near(ann), 1, "the guards")
    assert(not mobile.is_dead(ann))
end)

test("the word summons one guard, who kills a monster and leaves", function()
    local ann, foe = sim.player("Ann"), sim.spawn("orc", 4, 0)
    sim.say(ann, "Help! GUARDS!")
    sim.say(ann, "guards")
    expect.equal(guards_near(ann), 1, "the guards")
    sim.await(function() return not npc.name(foe) and guards_near(ann) == 0 end, 30)
end)

test("a guard stops an attack that it sees", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    sim.spawn("guard", 2, 0)
    combat.attack(bob, ann)
    sim.await(function() return mobile.is_dead(bob) end, 40)
    assert(not mobile.is_dead(ann))
end)

test("no guard comes for the innocent, nor outside the town", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    sim.say(ann, "guards")
    expect.equal(guards_near(ann), 0, "the guards in town")
    local at = mobile.location(ann)
    mobile.teleport(ann, at.x + 60, at.y, at.z)
    mobile.teleport(bob, at.x + 60, at.y, at.z)
    mobile.set_criminal(bob, true)
    sim.say(ann, "guards")
    expect.equal(guards_near(ann), 0, "the guards outside")
end)
