-- What Moongate's engine does, with none of Moonstone's scripts in the folder.

local function guards_near(player)
    local at, count = mobile.location(player), 0
    for _, other in ipairs(world.mobiles_in_range(at.map, at.x, at.y, 32)) do
        count = count + (npc.get_prop(other, "guard.summoned") and 1 or 0)
    end
    return count
end

test("a call brings one guard for a criminal, who kills and leaves", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    sim.say(ann, "guards")
    expect.equal(guards_near(ann), 0, "the guards for the innocent")
    mobile.set_criminal(bob, true)
    sim.say(ann, "wachen", { SpeechKeywordType.Guards })
    sim.say(ann, "Guards!")
    expect.equal(guards_near(ann), 1, "the guards")
    sim.await(function() return mobile.is_dead(bob) and guards_near(ann) == 0 end, 30)
    assert(not mobile.is_dead(ann))
end)

test("no guard comes outside a town, and none outlasts a restart", function()
    local ann = sim.player("Ann")
    sim.spawn("orc", 13, 0)
    sim.say(ann, "guards")
    expect.equal(guards_near(ann), 0, "the guards outside")
    mobile.set_stats(sim.spawn("orc", 3, 0), { hits_max = 60000, hits = 60000 })
    sim.say(ann, "guards")
    expect.equal(guards_near(ann), 1, "the guards inside")
    sim.restart()
    sim.advance(1)
    expect.equal(guards_near(ann), 0, "the guards after the restart")
end)

test("a corpse says whose it is", function()
    local ann, orc = sim.player("Ann"), sim.spawn("orc", 2, 2)
    local function prop_of_corpse(victim, killer)
        local at = mobile.location(victim)
        mobile.kill(victim, killer)
        sim.advance(0.1)
        local corpse = world.items_in_range(at.map, at.x, at.y, 0)[1]
        return function(key) return item.get_prop(corpse, "corpse." .. key) end
    end
    local prop = prop_of_corpse(orc, ann)
    expect.equal({ prop("body"), prop("template"), prop("killer"), prop("killer_name"), prop("owner") }, { 17, "orc", ann, "Ann" })
    prop = prop_of_corpse(ann)
    expect.equal({ prop("owner"), prop("template"), prop("killer") }, { ann })
end)

test("a pet whose prop says stay is left behind", function()
    local ann, horse, wolf = sim.player("Ann"), sim.spawn("horse"), sim.spawn("wolf", 0, 1)
    pet.tame(ann, horse)
    pet.tame(ann, wolf)
    npc.set_prop(wolf, "pet.order", "stay")
    mobile.teleport(ann, 1390, 1990, world.standing_z(MapType.Felucca, 1390, 1990, 100))
    sim.advance(0.1)
    assert(npc.distance_to(horse, 1390, 1990) <= 2 and npc.distance_to(wolf, 1390, 1990) > 40)
end)

test("hunger and thirst fall with time", function()
    local ann = sim.player("Ann")
    sim.advance(300)
    expect.equal({ mobile.hunger(ann), mobile.thirst(ann) }, { 19, 19 })
end)

test("poison takes a share of the hits, ten times", function()
    local weak, strong = sim.player("Ann"), sim.player("Bob")
    mobile.set_stats(weak, { hits_max = 100, hits = 100 })
    mobile.set_stats(strong, { hits_max = 160, hits = 160 })
    mobile.poison(weak, 0)
    mobile.poison(strong, 3)
    sim.advance(3.4)
    expect.equal(mobile.stats(weak).hits, 100)
    sim.advance(3.5)
    expect.equal({ mobile.stats(weak).hits, mobile.stats(strong).hits }, { 92, 139 })
    sim.await(function() return not mobile.poison_level(weak) end, 25)
    expect.equal(mobile.stats(weak).hits, 60)
end)
