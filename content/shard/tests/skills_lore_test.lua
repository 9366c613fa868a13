-- The skills that tell something, and the buttons of those that are used through a tool.

local function master(name, ...)
    local player = sim.player(name)
    item.transfer({ { move = combat.weapon(player).item, to = player } })
    for _, key in ipairs({ ... }) do
        mobile.set_skill(player, key, 100)
    end
    return player
end

local function use_on(player, key, serial)
    skill.set_wait(player, 0)
    sim.use_skill(player, key)
    sim.target(player, serial)
end

test("every classic skill answers its button, and only the passive ones by refusing", function()
    local ann = sim.player("Ann")
    local passive = { parrying = true, resisting_spells = true, tactics = true, archery = true }
    passive.swordsmanship, passive.mace_fighting, passive.fencing, passive.wrestling = true, true, true, true
    for id = SkillType.Alchemy, SkillType.RemoveTrap do
        local info = skill.info(id)
        skill.set_wait(ann, 0)
        sim.use_skill(ann, id)
        expect.equal(info.usable, not passive[info.key], info.key .. " being usable")
        if id == SkillType.Tracking then
            sim.pick(ann, 0)
        else
            assert(#sim.heard(ann) > 0, info.key .. " said nothing")
        end
        target.cancel(ann)
    end
    skill.set_wait(ann, 0)
    sim.use_skill(ann, "mining")
    expect.heard(ann, "pickaxe")
    expect.equal(skill.wait(ann), 0)
end)

test("a master learns what a novice cannot, and a wrong target costs no wait", function()
    local ann, bob, horse = sim.player("Ann"), sim.player("Bob"), sim.spawn("horse", 2)
    mobile.set_frozen(horse, true)
    mobile.set_stats(horse, { strength = 200, dexterity = 5, intelligence = 60 })
    local victim = sim.spawn("horse", 1, 1)
    local corpse
    events.on("mobile_died", function(death) corpse = death.corpse end)
    mobile.kill(victim, bob)
    sim.advance(0.5)
    local function own(template)
        return function(player) return item.create_in(player, template) end
    end
    for _, case in ipairs({
        { "anatomy", horse, "mighty and clumsy, with", "cannot tell", wrong = corpse, why = "not alive" },
        { "evaluating_intelligence", horse, "is bright, with", "cannot tell", wrong = corpse, why = "not alive" },
        { "item_identification", own("lute"), "lute. Its weight in stones is 5.", "not sure", wrong = horse, why = "not an item" },
        { "arms_lore", own("longsword"), " damage.", "cannot tell", wrong = ann, why = "neither a weapon" },
        { "arms_lore", own("leather_tunic"), "armour rating is", "cannot tell", wrong = corpse, why = "neither a weapon" },
        { "taste_identification", own("apple"), "wholesome", "tells you nothing", wrong = horse, why = "not food" },
        { "taste_identification", own("agility_potion"), "raises dexterity", "tells you nothing", wrong = corpse, why = "not food" },
        { "forensic_evaluation", corpse, "The killer was Bob.", "make nothing", wrong = mobile.backpack(ann), why = "no clues" },
    }) do
        local key, object = case[1], type(case[2]) == "function" and case[2](ann) or case[2]
        mobile.set_skill(ann, key, 0)
        use_on(ann, key, object)
        expect.heard(ann, case[4])
        mobile.set_skill(ann, key, 100)
        use_on(ann, key, object)
        expect.heard(ann, case[3])
        assert(skill.wait(ann) > 0, key .. " has no wait")
        use_on(ann, key, case.wrong)
        expect.heard(ann, case.why)
        expect.equal(skill.wait(ann), 0, key .. "'s wait after a wrong target")
    end
end)

test("cancelling an old cursor does not end another skill's wait", function()
    local ann = master("Ann", "hiding")
    sim.use_skill(ann, "anatomy")
    sim.advance(1.5)
    sim.use_skill(ann, "hiding")
    sim.target(ann)
    assert(skill.wait(ann) > 5)
end)

test("a horse is studied, herded and tamed", function()
    local ann, horse = master("Ann", "animal_lore", "herding", "animal_taming"), sim.spawn("horse", 2)
    use_on(ann, "animal_lore", horse)
    expect.shown(ann, "Follower slots")
    use_on(ann, "animal_lore", ann)
    expect.heard(ann, "no creature")

    local crook, at = item.create_in(ann, "shepherds_crook"), mobile.location(ann)
    sim.use(ann, crook)
    expect.equal(item.worn_by(crook), ann)
    sim.use(ann, crook)
    sim.target(ann, horse)
    sim.target_ground(ann, at.x - 4, at.y)
    expect.heard(ann, "goes where you point")
    sim.await(function() return npc.distance_to(horse, at.x - 4, at.y) == 0 end, 10)

    use_on(ann, "animal_taming", horse)
    sim.await(function() return pet.followers(ann) == 1 end, 10)
    sim.use(ann, crook)
    sim.target(ann, horse)
    expect.heard(ann, "only its owner")
end)

test("a tracker picks from those near, and gets an arrow", function()
    local ann, bob, horse = master("Ann", "tracking"), master("Bob", "hiding", "stealth"), sim.spawn("horse", 15)
    sim.use_skill(ann, "tracking")
    sim.pick(ann, 1)
    sim.pick(ann, 1)
    expect.equal(mobile.arrow(ann), horse)
    sim.use_skill(bob, "hiding")
    skill.set_wait(ann, 0)
    sim.use_skill(ann, "tracking")
    sim.pick(ann, 4)
    expect.heard(ann, "no tracks of players")
end)

test("a medium understands a ghost, for a time", function()
    local ann, bob, cy = master("Ann", "spirit_speak"), sim.player("Bob"), sim.player("Cy")
    mobile.kill(bob)
    sim.use_skill(ann, "spirit_speak")
    sim.reload()
    sim.say(bob, "avenge me")
    expect.heard(ann, "avenge me")
    expect.not_heard(cy, "avenge me")
    expect.between(effect.remaining(ann, "seance"), 170, 180)
end)

test("meditation needs a want of mana and empty hands, and a step ends it", function()
    local ann = master("Ann", "meditation")
    sim.use_skill(ann, "meditation")
    expect.heard(ann, "mana is full")
    mobile.set_stats(ann, { mana = 0 })
    sim.use_skill(ann, "meditation")
    expect.equal(mobile.trance(ann), 2)
    sim.walk(ann, "East", 2)
    expect.equal(mobile.trance(ann), nil)
    item.equip(item.create_in(ann, "longsword"), ann)
    skill.set_wait(ann, 0)
    sim.use_skill(ann, "meditation")
    expect.heard(ann, "weapon in your hand")
end)

test("alms come out of the giver's purse, and not twice running", function()
    local GOLD = "0x0eed_gold_coin"
    local ann, giver = master("Ann", "begging"), sim.spawn("peasant")
    mobile.set_frozen(giver, true)
    item.give(giver, GOLD, 100)
    local had, purse = item.count(ann, GOLD), item.count(giver, GOLD)
    use_on(ann, "begging", giver)
    expect.equal({ item.count(ann, GOLD), item.count(giver, GOLD) }, { had + 10, purse - 10 })
    assert(mobile.stats(ann).karma < 0)
    use_on(ann, "begging", giver)
    expect.heard(ann, "no more to spare")
end)

test("a camper rests by a fire, which burns out though the shard restarts", function()
    local ann = master("Ann", "camping")
    local roll, at = item.create_in(ann, "bedroll"), mobile.location(ann)
    sim.use(ann, roll)
    expect.heard(ann, "need a campfire")
    sim.use(ann, item.create_in(ann, "kindling", 2))
    expect.equal(item.count(ann, "kindling"), 1)
    mobile.set_stats(ann, { hits = 1 })
    sim.use(ann, roll)
    sim.advance(10)
    expect.between(mobile.stats(ann).hits, 8, 15)
    local fire = ecs.get(ann, "resting", "fire")
    expect.equal(item.location(fire).map, at.map)
    sim.restart(295)
    sim.await(function() return not item.name(fire) and not ecs.has(ann, "resting") end, 300)
end)
