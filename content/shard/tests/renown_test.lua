local function murder(killer, victim)
    combat.damage(victim, 1000, killer)
    sim.await(function()
        return sim.gump(victim) ~= nil
    end, 2)
end

test("a murder counts when it is reported, and not when it is forgiven", function()
    local ann, bob, cat = sim.player("Ann"), sim.player("Bob"), sim.player("Cat")
    murder(ann, bob)
    expect.shown(bob, "Ann")
    sim.press(bob, "Forgive")
    expect.equal(mobile.murders(ann).kills, 0, "her kills")

    murder(ann, cat)
    sim.reload()
    sim.advance(2)
    sim.press(cat, "Report")
    expect.equal(mobile.murders(ann).kills, 1, "her kills")
    assert(mobile.stats(ann).karma < 0, "her karma has not fallen")
end)

test("killing monsters earns fame, karma and in the end a title", function()
    local ann = sim.player("Ann")
    mobile.set_stats(ann, { fame = 0, karma = 620 })
    local dragon = sim.spawn("dragon")
    mobile.kill(dragon, ann)
    assert(mobile.stats(ann).fame > 0, "she has no fame")
    expect.equal(mobile.title(ann), "The Fair Ann")
end)

test("work makes strong", function()
    local ann = sim.player("Ann")
    local strength = mobile.stats(ann).strength
    for _ = 1, 300 do
        skill.try(ann, "mining", 1)
    end
    sim.advance(0.1)
    expect.equal(mobile.stats(ann).strength, strength + 1, "her strength")
end)

test("armour that is struck often enough falls to pieces", function()
    local ann, rat = sim.player("Ann"), sim.spawn("rat")
    local cap = item.create_in(ann, "leather_cap")
    assert(item.equip(cap, ann) and item.set_durability(cap, 1))
    mobile.set_stats(ann, { hits_max = 5000, hits = 5000 })
    mobile.set_stats(rat, { stamina_max = 5000, stamina = 5000 })
    mobile.set_skill(rat, "wrestling", 100)
    sim.await(function()
        combat.swing(rat, ann)
        return item.name(cap) == nil
    end)
    expect.heard(ann, "fell to pieces")
end)
