local function ghost_by_a_healer()
    local ann = sim.player("Ann")
    mobile.kill(ann)
    sim.spawn("healer", 7, -2)
    return ann
end

local function await_offer(ghost)
    sim.await(function() return sim.gump(ghost) ~= nil end, 25)
end

test("a healer comes to a ghost, and raises one who agrees", function()
    local ann = ghost_by_a_healer()
    await_offer(ann)
    sim.press(ann, "Not yet")
    assert(mobile.is_dead(ann), "raised against her will")
    await_offer(ann)
    sim.press(ann, "Live again")
    assert(not mobile.is_dead(ann), "still dead")
    expect.equal(mobile.stats(ann).hits, 10, "her hits")
end)

test("the offer does not follow a ghost who leaves", function()
    local ann = ghost_by_a_healer()
    await_offer(ann)
    local at = mobile.location(ann)
    mobile.teleport(ann, at.x - 15, at.y, at.z)
    sim.advance(1)
    if sim.gump(ann) then
        sim.press(ann, "Live again")
    end
    assert(mobile.is_dead(ann), "raised from afar")
end)

test("a healer turns a criminal away", function()
    local ann = ghost_by_a_healer()
    mobile.set_criminal(ann, true)
    sim.advance(10)
    expect.heard(ann, 501222)
    expect.equal(sim.gump(ann), nil, "her gump")
end)

test("a healer teaches Healing", function()
    local ann = sim.player("Ann")
    sim.menu(ann, sim.spawn("healer", 2, 0))
    sim.choose(ann, 3006000 + SkillType.Healing)
    assert(#sim.heard(ann) > 0, "no price was named")
end)

test("a ghost is told the way to the nearest healer, and the living are not", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    mobile.kill(ann)
    sim.advance(11)
    expect.heard(ann, "The nearest healer is 23 tiles to the north-east.")
    expect.not_heard(bob, "nearest healer")
end)
