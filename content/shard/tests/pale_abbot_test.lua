---The Abbot in his hall, and a player beside him who can outlast the test.
local function duel()
    local abbot, ann = sim.start_spawn("old_crypt_master")[1], sim.player("Ann")
    local at = mobile.location(abbot)
    local spot = world.spot_beside(at.map, at.x, at.y, at.z)
    mobile.teleport(ann, spot.x, spot.y, spot.z)
    mobile.set_stats(ann, { hits_max = 60000, hits = 60000 })
    mobile.set_stats(abbot, { mana = 0, mana_max = 0 }) -- or his spells would heal him
    mobile.set_prop(abbot, "regen.hits", 0)
    return abbot, ann
end

local function smite(abbot, ann)
    combat.damage(abbot, 5000, ann, "fire")
    sim.advance(0.5)
end

local function hits(abbot)
    return mobile.stats(abbot).hits
end

local function acolytes()
    return ecs.query({ with = { "acolyte" } })
end

local function slay_acolytes(ann)
    for _, acolyte in ipairs(acolytes()) do
        mobile.kill(acolyte, ann)
    end
    sim.advance(0.5)
end

test("the Abbot goes through each phase, whatever is reloaded or restarted in between", function()
    local abbot, ann = duel()
    smite(abbot, ann)
    expect.heard(ann, "Rise, brethren")
    expect.equal({ hits(abbot), #acolytes(), combat.armor_rating(abbot) }, { 466, 3, 80 })

    sim.reload()
    mobile.kill(acolytes()[1], ann)
    smite(abbot, ann)
    expect.equal(hits(abbot), 466, "his hits behind the ward")

    sim.restart()
    smite(abbot, ann)
    expect.equal({ hits(abbot), #acolytes(), combat.armor_rating(abbot) }, { 466, 2, 80 })
    slay_acolytes(ann)
    expect.heard(ann, "My ward is broken")
    smite(abbot, ann)
    expect.heard(ann, "let the bell toll")

    sim.restart()
    expect.equal({ hits(abbot), combat.armor_rating(abbot), ecs.get(abbot, "abbot", "phase") }, { 233, 10, 3 })
    sim.await(function() return mobile.stat_bonus(ann, "strength") == -10 end, 15)
    expect.heard(ann, "The bell stuns you")
    local at = mobile.location(abbot)
    smite(abbot, ann)
    expect.equal(mobile.location(abbot), nil, "his place")
    assert(#world.items_in_range(at.map, at.x, at.y, 1) > 0, "he left no corpse")
end)

test("acolytes who outlive the ward heal him", function()
    local abbot, ann = duel()
    smite(abbot, ann)
    mobile.kill(acolytes()[1], ann)
    local left = acolytes()
    sim.advance(60)
    expect.equal(hits(abbot), 466 + 2 * 60)
    expect.equal(mobile.location(left[1]), nil, "an acolyte's place")
    smite(abbot, ann)
    expect.equal({ hits(abbot), #acolytes() }, { 233, 0 })
end)

test("the bell spares whoever stands back", function()
    local abbot, ann = duel()
    smite(abbot, ann)
    slay_acolytes(ann)
    smite(abbot, ann)
    sim.advance(12)
    expect.heard(ann, "raises the bell")
    mobile.set_frozen(abbot, true)
    local at = mobile.location(abbot)
    mobile.teleport(ann, at.x + (at.x > 5427 and -5 or 5), at.y, at.z)
    sim.advance(4)
    expect.equal(mobile.stat_bonus(ann, "strength"), 0)
end)

test("left alone he begins again, even asleep", function()
    sim.allow_sleep()
    local abbot, ann = duel()
    local armor = combat.armor_rating(abbot)
    smite(abbot, ann)
    slay_acolytes(ann)
    smite(abbot, ann)
    mobile.teleport(ann, 1337, 1999, 5)
    sim.advance(181)
    expect.equal({ hits(abbot), combat.armor_rating(abbot), ecs.get(abbot, "abbot", "phase") }, { 700, armor, 1 })
    expect.equal(mobile.timer(abbot, "abbot_warns") or mobile.timer(abbot, "abbot_tolls"), nil, "the bell's timer")
end)

test("his acolytes go with him", function()
    local abbot, ann = duel()
    smite(abbot, ann)
    local raised = acolytes()
    mobile.kill(abbot)
    sim.advance(0.5)
    expect.equal({ #raised, mobile.location(raised[1]) }, { 3 })
end)
