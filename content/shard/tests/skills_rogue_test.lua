-- Hiding and finding, snooping and stealing, locks, traps and poison.

local function master(name, ...)
    local player = sim.player(name)
    item.transfer({ { move = combat.weapon(player).item, to = player } })
    for _, key in ipairs({ ... }) do
        mobile.set_skill(player, key, 100)
    end
    return player
end

local function use(player, key, ...)
    skill.set_wait(player, 0)
    sim.use_skill(player, key)
    for _, serial in ipairs({ ... }) do
        sim.target(player, serial)
    end
end

test("one who hides is given away by a step, a word or a search, and moves by stealth", function()
    local ann, bob = master("Ann", "hiding", "stealth"), master("Bob", "detecting_hidden")
    use(ann, "stealth")
    expect.heard(ann, "hide first")
    for what, give_away in pairs({
        step = function() sim.walk(ann, "East", 2) end,
        word = function() sim.say(ann, "Here I am") end,
        search = function()
            mobile.set_skill(ann, "hiding", 50)
            use(bob, "detecting_hidden", bob)
            expect.heard(bob, "You find Ann")
            mobile.set_skill(ann, "hiding", 100)
        end,
    }) do
        use(ann, "hiding")
        assert(not sim.sees(bob, ann), "she is seen before the " .. what)
        give_away()
        assert(sim.sees(bob, ann), "she is hidden after the " .. what)
    end
    use(ann, "hiding")
    use(ann, "stealth")
    sim.walk(ann, "East", 3)
    assert(not sim.sees(bob, ann))
    expect.equal(mobile.stealth_steps(ann), 17)

    mobile.set_hidden(ann, false)
    sim.advance(0.1)
    sim.attack(bob, ann)
    use(ann, "hiding")
    expect.heard(ann, "foe watching")
end)

test("a master snoops unseen, and a bungler is a criminal", function()
    local ann, bob, cy = master("Ann", "snooping"), sim.player("Bob"), sim.player("Cy")
    sim.use(ann, mobile.backpack(bob))
    assert(sim.has_open(ann, mobile.backpack(bob)))
    expect.not_heard(bob, "Ann")
    expect.equal(mobile.criminal(ann), false)
    sim.use(cy, mobile.backpack(bob))
    assert(not sim.has_open(cy, mobile.backpack(bob)))
    expect.heard(bob, "You notice Cy try to snoop on you.")
    expect.heard(ann, "snoop on Bob")
    expect.equal(mobile.criminal(cy), true)
end)

test("a thief takes what snooping has shown, but not all things, and is a criminal when noticed", function()
    local ann, bob = master("Ann", "snooping", "stealing", "forensic_evaluation"), sim.player("Bob")
    local bag = item.create_in(bob, "bag")
    item.create_in(bag, "apple")
    local safe = {
        [item.create_in(bob, "spellbook")] = "cannot be stolen",
        [item.create_in(bob, "pickaxe")] = "too heavy",
        [bag] = "things in it",
        [ann] = "from yourself",
    }
    local dagger, pearls = item.create_in(bob, "dagger"), item.create_in(bob, "black_pearl", 500)
    sim.use(ann, mobile.backpack(bob))
    for serial, why in pairs(safe) do
        use(ann, "stealing", serial)
        expect.heard(ann, why)
    end
    expect.equal(mobile.criminal(ann), false)
    use(ann, "stealing", dagger)
    expect.equal(item.owner(dagger), ann)
    repeat
        use(ann, "stealing", pearls)
    until mobile.criminal(ann) and item.count(ann, "black_pearl") > 0
    expect.heard(bob, "You notice Ann try to steal from you.")
    expect.equal(item.count(ann, "black_pearl") + item.count(bob, "black_pearl"), 500)
    use(ann, "forensic_evaluation", ann)
    expect.heard(ann, "has lately stolen")
end)

test("a townsperson who notices a thief calls the guards", function()
    local ann, mark = master("Ann"), sim.spawn("peasant")
    mobile.set_frozen(mark, true)
    use(ann, "stealing", mark)
    expect.heard(ann, "Guards! A thief!")
    sim.await(function() return mobile.is_dead(ann) end, 20)
end)

test("a dungeon's strongbox is searched, disarmed, picked and emptied, and locks itself again", function()
    local ann = master("Ann", "detecting_hidden", "remove_trap", "forensic_evaluation")
    sim.advance(1) -- for the decorations
    expect.equal(ecs.count({ with = { "strongbox", "trap" } }), 9)
    local box, picks = world.items_in_range("felucca", 5231, 4050, 0)[1], item.create_in(ann, "lockpick", 5)
    mobile.teleport(ann, 5231, 4051, -60)
    sim.advance(0.2)
    sim.use(ann, box)
    assert(not sim.has_open(ann, box))
    use(ann, "detecting_hidden", box)
    expect.heard(ann, "[trapped]")
    use(ann, "remove_trap", box)
    expect.heard(ann, "You disarm")

    local function pick()
        sim.use(ann, picks)
        sim.target(ann, box)
    end
    pick()
    expect.heard(ann, "beyond your skill")
    mobile.set_skill(ann, "lockpicking", 100)
    pick()
    mobile.teleport(ann, 5228, 4052, -60)
    sim.advance(3.5)
    expect.heard(ann, "cannot get at")
    mobile.teleport(ann, 5231, 4051, -60)
    pick()
    sim.restart()
    sim.advance(3.5)
    sim.use(ann, box)
    assert(sim.has_open(ann, box), table.concat(sim.heard(ann), "; "))
    expect.between(item.count(box, "0x0eed_gold_coin"), 105, 200, "the gold")
    use(ann, "forensic_evaluation", box)
    expect.heard(ann, "picked by Ann")

    expect.between(item.timer(box, "secure"), 2690, 2700)
    item.set_prop(box, "lock.magic", true) -- as a Magic Lock cast on the emptied box leaves it
    item.start_timer(box, "secure", 1)
    sim.advance(1.5)
    assert(item.is_locked(box) and ecs.has(box, "trap"))
    pick()
    expect.heard(ann, "You set to work")
end)

test("each kind of trap springs once on whoever opens the chest", function()
    local ann, traps = sim.player("Ann"), require("common.traps")
    local box = item.create_in(ann, "wooden_box")
    for _, kind in ipairs({ "dart", "explosion", "poison" }) do
        local hits = mobile.stats(ann).hits
        traps.arm(box, { kind = kind, power = 15, level = 50 })
        use(ann, "remove_trap", box)
        expect.heard(ann, "beyond your skill")
        sim.use(ann, box)
        expect.heard(ann, "set off a trap")
        assert(kind == "poison" and mobile.poison_level(ann) or mobile.stats(ann).hits < hits - 10, kind .. " did no harm")
        assert(not ecs.has(box, "trap"))
    end
end)

test("poison goes on a blade, or in one helping, which a taster finds and an eater suffers", function()
    local ann = master("Ann", "poisoning", "taste_identification")
    local doses, dagger, pears = item.create_in(ann, "poison_potion", 3), item.create_in(ann, "dagger"), item.create_in(ann, "pear", 4)
    use(ann, "poisoning", doses, item.create_in(ann, "club"))
    expect.heard(ann, "Only a blade")
    use(ann, "poisoning", doses, dagger)
    expect.equal({ item.get_prop(dagger, "poison.level"), item.get_prop(dagger, "poison.charges") }, { 1, 16 })
    use(ann, "poisoning", doses, pears)
    expect.equal({ item.amount(doses), item.count(ann, "bottle"), item.count(ann, "pear") }, { 1, 2, 4 })
    expect.equal({ ecs.query({ with = "tainted" }), item.amount(pears) }, { { pears }, 1 })
    use(ann, "taste_identification", pears)
    expect.heard(ann, "poisoned")
    mobile.set_hunger(ann, 10)
    sim.use(ann, pears)
    expect.equal(mobile.poison_level(ann), 1)
end)
