local function mage(name)
    local player = sim.player(name)
    mobile.set_skill(player, "magery", 100)
    mobile.set_stats(player, { mana_max = 100, mana = 100 })
    return player
end

local function await_cursor(key)
    sim.advance(spell.info(key).delay + 0.1)
end

test("a scroll that is dropped on a new book lets its owner cast the spell", function()
    local ann, orc = mage("Ann"), sim.spawn("orc", 3, 0)
    local book = item.create_in(ann, "spellbook")
    item.give(ann, "black_pearl", 3)
    sim.drop_on(ann, item.create_in(ann, "fireball_scroll", 2), book)
    expect.equal(item.count(ann, "fireball_scroll"), 1, "the scrolls left")
    assert(spell.has(book, "fireball"), "the book lacks the spell")

    local hits = mobile.stats(orc).hits
    mobile.set_frozen(orc, true)
    assert(spell.cast(ann, "fireball"), "the cast did not begin")
    await_cursor("fireball")
    sim.target(ann, orc)
    assert(mobile.stats(orc).hits < hits, "the orc is unhurt")
    expect.equal(item.count(ann, "black_pearl"), 2, "the pearls left")
end)

test("a scroll casts its spell with no book and no reagents", function()
    local ann = mage("Ann")
    mobile.set_stats(ann, { hits = 1 })
    sim.use(ann, item.create_in(ann, "heal_scroll"))
    await_cursor("heal")
    sim.target(ann, ann)
    assert(mobile.stats(ann).hits > 5, "she is not healed")
    expect.equal(item.count(ann, "heal_scroll"), 0, "the scrolls left")
end)
