-- Potions, food and drink.

test("each potion has its effect, leaves a bottle, and is kept when it would do nothing", function()
    local ann = sim.player("Ann")
    mobile.set_stats(ann, { strength = 100, dexterity = 80, hits_max = 100, stamina_max = 80 })
    local function pool(key)
        return function() return mobile.stats(ann)[key] end
    end
    local function poisoned(level)
        return function() mobile.poison(ann, level) end
    end
    local function poison() return mobile.poison_level(ann) or -1 end
    local function sight() return mobile.has_night_sight(ann) and 1 or 0 end
    local cases = {
        { "lesser_heal", pool("hits"), 7, 15, again = "wait a little" },
        { "heal", pool("hits"), 13, 24, again = "wait a little" },
        { "greater_heal", pool("hits"), 21, 32, again = "wait a little" },
        { "refresh", pool("stamina"), 21, 22 },
        { "total_refresh", pool("stamina"), 80, 80, again = "not tired" },
        { "strength", pool("strength"), 110, 110, again = "already" },
        { "greater_strength", pool("strength"), 120, 120, again = "already" },
        { "agility", pool("dexterity"), 90, 90, again = "already" },
        { "greater_agility", pool("dexterity"), 100, 100, again = "already" },
        { "night_sight", sight, 1, 1, again = "already" },
        { "lesser_cure", poison, -1, -1, first = poisoned(2), again = "not poisoned" },
        { "cure", poison, -1, -1, first = poisoned(3), again = "not poisoned" },
        { "greater_cure", poison, -1, -1, first = poisoned(4), again = "not poisoned" },
        { "lesser_poison", poison, 0, 0 },
        { "poison", poison, 1, 1 },
        { "greater_poison", poison, 2, 2 },
        { "deadly_poison", poison, 3, 3 },
    }
    for _, case in ipairs(cases) do
        for _, running in ipairs(effect.list(ann)) do
            effect.remove(ann, running.name)
        end
        mobile.stop_timer(ann, "heal_potion")
        mobile.set_stats(ann, { hits = 1, stamina = 1 })
        local stack = item.create_in(ann, case[1] .. "_potion", 2)
        if case.first then case.first() end
        sim.use(ann, stack)
        expect.between(case[2](), case[3], case[4], case[1])
        if case.again then
            sim.use(ann, stack)
            expect.heard(ann, case.again)
        end
        expect.equal(item.amount(stack), 1, case[1])
    end
    expect.equal(item.count(ann, "bottle"), #cases)
end)

test("a bottle that does not fit in the backpack falls to the ground", function()
    local ann = sim.player("Ann")
    local stack, at = item.create_in(ann, "poison_potion", 2), mobile.location(ann)
    repeat until not item.create_in(ann, "recall_rune")
    sim.use(ann, stack)
    expect.heard(ann, "falls at your feet")
    expect.equal(item.template(world.items_in_range(at.map, at.x, at.y, 0)[1]), "bottle")
end)

test("a thrown potion bursts after a reload, on foes and its thrower but not on bystanders", function()
    local ann, bob, orc = sim.player("Ann"), sim.player("Bob"), sim.spawn("orc", 2)
    mobile.set_frozen(orc, true)
    local function lost(serial) return mobile.stats(serial).hits_max - mobile.stats(serial).hits end
    sim.use(ann, item.create_in(ann, "explosion_potion", 2))
    sim.target(ann, orc)
    expect.equal({ lost(orc), item.count(ann, "explosion_potion") }, { 0, 1 })
    sim.reload()
    sim.advance(2.2)
    expect.between(lost(orc), 5, 20)
    expect.between(lost(ann), 9, 20)
    expect.equal({ lost(bob), mobile.criminal(ann), ecs.count({ with = "fuse" }) }, { 0, false, 0 })
end)

test("hunger and thirst grow, slow the pools at their worst, and are stilled", function()
    local ann = sim.player("Ann")
    local pear, ale = item.create_in(ann, "pear"), item.create_in(ann, "ale")
    sim.use(ann, pear)
    expect.heard(ann, "too full")
    expect.between(mobile.timer(ann, "appetite"), 890, 900)
    mobile.set_hunger(ann, 1)
    mobile.set_thirst(ann, 1)
    mobile.start_timer(ann, "appetite", 0.1)
    sim.advance(0.5)
    expect.heard(ann, "starving")
    expect.heard(ann, "parched")
    expect.equal({ mobile.get_prop(ann, "regen.hits"), mobile.get_prop(ann, "regen.stamina") }, { 10, 6 })
    sim.use(ann, pear)
    sim.use(ann, ale)
    expect.equal({ mobile.hunger(ann), mobile.thirst(ann) }, { 3, 5 })
    expect.equal({ mobile.get_prop(ann, "regen.hits"), mobile.get_prop(ann, "regen.stamina") }, {})
    assert(mobile.timer(ann, "appetite"))
end)

test("the paralysed may drink, but not steal, bandage or throw, and a prisoner may not throw", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    local bomb, bandages = item.create_in(ann, "explosion_potion"), item.create_in(ann, "bandage")
    sim.use(ann, bomb)
    mobile.paralyze(ann, 60)
    sim.target(ann, bob)
    expect.heard(ann, "while you are frozen")
    for _, tool in ipairs({ bomb, bandages }) do
        sim.use(ann, tool)
        expect.equal(sim.heard(ann), { "You cannot do that while you are frozen." })
    end
    sim.use_skill(ann, "stealing")
    expect.heard(ann, "while you are frozen")
    sim.use(ann, item.create_in(ann, "night_sight_potion"))
    assert(mobile.has_night_sight(ann), "she could not drink")

    mobile.release_paralysis(ann)
    jail.send(ann, 1, 1, "Gem")
    sim.advance(0.1)
    sim.use(ann, bomb)
    expect.equal({ sim.heard(ann), item.count(ann, "explosion_potion") }, { { "You cannot throw that in jail." }, 1 })
end)

test("poisoned food leaves the last hit, which an attacker's poison takes", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    local pear = item.create_in(ann, "pear", 1)
    assert(require("common.diet").taint(ann, pear, 3))
    mobile.set_hunger(ann, 10)
    mobile.set_stats(ann, { hits = 3 })
    sim.use(ann, pear)
    sim.await(function() return mobile.stats(ann).hits == 1 end)
    sim.await(function() return not mobile.poison_level(ann) end, 200)
    assert(not mobile.is_dead(ann), "the pear killed her")
    combat.poison(ann, 3, bob)
    sim.await(function() return mobile.is_dead(ann) end)
end)
