-- Musicianship, and the three skills that rest on it.

local function use(bard, key, ...)
    skill.set_wait(bard, 0)
    sim.use_skill(bard, key)
    for _, serial in ipairs({ ... }) do
        sim.target(bard, serial)
    end
end

test("a bard needs an instrument and the skill to play it", function()
    local ann, orc = sim.player("Ann"), sim.spawn("orc", 4)
    mobile.set_frozen(orc, true)
    for _, key in ipairs({ "peacemaking", "discordance", "provocation" }) do
        use(ann, key)
        expect.heard(ann, "need an instrument")
    end
    sim.use(ann, item.create_in(ann, "lute"))
    expect.heard(ann, "play badly")
    assert(mobile.skill(ann, "musicianship").value > 0)
    use(ann, "peacemaking", orc)
    expect.heard(ann, "play badly")
    assert(not combat.is_calm(orc))
end)

test("a master provokes, calms and weakens", function()
    local ann, first, second = sim.player("Ann"), sim.spawn("orc", 4), sim.spawn("orc", 4, 1)
    local at = mobile.location(ann)
    for south, orc in ipairs({ first, second }) do -- in town, orcs that stroll apart give up their fight
        mobile.teleport(orc, at.x + 4, at.y + south, at.z)
        mobile.set_frozen(orc, true)
    end
    item.create_in(ann, "drum")
    for _, key in ipairs({ "musicianship", "peacemaking", "discordance", "provocation" }) do
        mobile.set_skill(ann, key, 100)
    end
    use(ann, "provocation", first, ann)
    expect.heard(ann, "cannot be provoked")
    use(ann, "provocation", first, second)
    sim.advance(1)
    expect.equal({ combat.target(first), combat.target(second) }, { second, first })

    use(ann, "peacemaking", ann)
    expect.equal({ combat.target(first), combat.target(second) }, {})
    sim.advance(4)
    use(ann, "peacemaking", first)
    sim.advance(5)
    assert(combat.is_calm(first) and not combat.attack(first, ann))

    local strength = mobile.stats(second).strength
    use(ann, "discordance", second)
    expect.equal(mobile.skill_scale(second), 0.75)
    expect.equal(mobile.stats(second).strength, strength - math.floor(strength / 4))
    use(ann, "discordance", second)
    expect.heard(ann, "already")
    expect.equal(mobile.criminal(ann), false)
end)
