local function tamed(owner, template)
    local creature = sim.spawn(template, 1, 0)
    expect.equal(pet.tame(owner, creature), PetResultType.Ok)
    return creature
end

local function both_accept(first, second)
    sim.advance(1)
    sim.accept_trade(first)
    sim.accept_trade(second)
end

test("a pet and its price change hands together", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    local cat, bag = tamed(ann, "cat"), item.create_in(bob, "bag")
    expect.equal(trade.offer_pet(ann, cat, bob), true)
    sim.drop_on(bob, bag, ann)
    expect.equal({ trade.offer(ann).pledged, trade.offer(bob).items }, { { cat }, { bag } })
    both_accept(ann, bob)
    expect.equal({ pet.info(cat).owner, item.owner(bag) }, { bob, ann })
end)

test("a pet that is set free takes the whole trade with it", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    local cat, bag = tamed(ann, "cat"), item.create_in(bob, "bag")
    trade.offer_pet(ann, cat, bob)
    sim.drop_on(bob, bag, ann)
    sim.advance(1)
    sim.accept_trade(bob)
    pet.release(ann, cat)
    sim.accept_trade(ann)
    expect.equal(trade.partner(bob), nil)
    expect.equal(item.container(bag), mobile.backpack(bob))
end)

test("pets on offer count together against the followers of their new owner", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    for _ = 2, pet.max_followers() do
        tamed(bob, "cat")
    end
    expect.equal(trade.offer_pet(ann, tamed(ann, "cat"), bob), true)
    expect.equal({ trade.offer_pet(ann, tamed(ann, "cat"), bob) }, { false, "The new owner would have too many followers." })
end)

test("a restart ends a trade, and leaves no token behind", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    local cat, before = tamed(ann, "cat"), #item.contents(mobile.backpack(ann))
    trade.offer_pet(ann, cat, bob)
    sim.restart()
    expect.equal({ pet.info(cat).owner, #item.contents(mobile.backpack(ann)), #item.find(ann, "trade_tray") }, { ann, before, 0 })
end)
