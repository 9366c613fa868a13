-- Ann has a vendor in her public house, and Bob is a customer.
local GOLD, FLOOR, DAY = "0x0eed_gold_coin", 7, 24 * 3600
local ann, bob, home, vendor, site

local function find_site(start)
    for x = start.x + 40, start.x + 200, 3 do
        for y = start.y - 60, start.y + 60, 3 do
            if not house.site_refusal("small_house_deed", start.map, x, y) then
                return { map = start.map, x = x, y = y, z = world.land(start.map, x, y).z }
            elseif y % 30 < 3 then
                sim.advance(0.05) -- for a fresh budget
            end
        end
    end
end

local function put(player, east, south)
    mobile.teleport(player, site.x + east, site.y + south, site.z + FLOOR)
    sim.advance(0.1)
end

local function hire()
    put(ann, 0, 0)
    sim.use(ann, item.create_in(ann, "vendor_contract"))
    for _, serial in ipairs(world.mobiles_in_range(site.map, site.x, site.y, 0)) do
        vendor = player_vendor.info(serial) and serial or vendor
    end
    put(ann, 1, 0)
end

local function open_shop()
    ann, bob = sim.player("Ann"), sim.player("Bob")
    site = site or find_site(mobile.location(ann))
    home = assert(house.place(ann, item.create_in(ann, "small_house_deed"), site.map, site.x, site.y))
    hire()
    assert(house.set_public(home, ann, true))
    put(bob, 0, 1)
end

local function stock(template, amount, price)
    local ware = item.create_in(ann, template, amount)
    sim.drop_on(ann, ware, vendor)
    sim.press(ann, "Sell", { text = { price, "<b>Fine</b>" } })
    return ware
end

local function wealth(player)
    return item.count(player, GOLD) + bank.balance(player)
end

test("a vendor sells for pack and bank gold, only on the terms that were shown", function()
    open_shop()
    expect.equal({ item.count(ann, "vendor_contract"), player_vendor.place(bob, "hired_vendor") },
        { 0, nil, "Stand in a house that you own or co-own, where the vendor is to stand." })
    item.give(bob, GOLD, 1000)
    bank.deposit(bob, item.count(bob, GOLD) - 100)
    local arrows, had, ann_had = stock("arrow", 50, "1,000"), wealth(bob), wealth(ann)

    sim.use(bob, vendor)
    sim.press(bob, "50 arrow: 1000 gold")
    assert(player_vendor.set_price(vendor, ann, arrows, 600))
    sim.press(bob, "Buy")
    expect.heard(bob, "nothing was bought")
    sim.use(bob, arrows)
    sim.press(bob, "Buy")
    expect.equal({ item.owner(arrows), wealth(bob), player_vendor.info(vendor).till }, { bob, had - 600, 600 })

    local bag, pack = stock("bag", 1, "10"), mobile.backpack(vendor)
    local dagger = item.create_in(ann, "dagger")
    sim.use(ann, bag)
    sim.drop_on(ann, dagger, bag)
    expect.equal(player_vendor.quote(vendor, dagger), nil, "what is slipped into a cheap bag")
    assert(player_vendor.set_price(vendor, ann, bag, 20))
    sim.use(bob, dagger)
    expect.shown(bob, "bag, holding 1")
    sim.drop_on(ann, dagger, bag) -- it has been in her hand, so it may be the worse for it
    sim.press(bob, "Buy")
    expect.heard(bob, "nothing was bought")

    local dear = stock("cloak", 1, "9000000")
    sim.use(bob, dear)
    sim.press(bob, "Buy")
    expect.heard(bob, "You do not have 9000000 gold")
    expect.equal({ item.container(dear), wealth(bob) }, { pack, had - 600 })

    expect.equal({ player_vendor.collect(vendor, bob) }, { false, "That vendor works for another." })
    expect.equal({ player_vendor.dismiss(vendor, ann) }, { false, "Take back your goods first." })
    sim.drop_on(ann, bag, ann)
    sim.drop_on(ann, dear, ann)
    sim.use(ann, vendor)
    sim.press(ann, "Dismiss")
    expect.equal({ wealth(ann), mobile.name(vendor) }, { ann_had + 600 })
end)

test("a vendor cannot be robbed, hurt or overfilled, and its stock cannot be used", function()
    open_shop()
    local apples = stock("apple", 5, "10")
    sim.use(bob, mobile.backpack(vendor))
    assert(sim.has_open(bob, mobile.backpack(vendor)), "a customer cannot look")
    assert(not pcall(sim.drop_on, bob, apples, bob), "a customer lifts the stock")
    sim.use(bob, apples)
    sim.use_skill(bob, "stealing")
    target.pick(bob, function(picked) assert(picked.kind ~= "object", "a cursor picks the stock") end)
    sim.target(bob, apples)
    expect.heard(bob, "Nothing can be done")
    sim.drop_on(bob, item.create_in(bob, "apple"), apples)
    sim.drop_on(bob, item.create_in(bob, "bag"), vendor)
    assert(not item.transfer({ { move = apples, to = bob } }), "a script takes the stock")
    mobile.kill(vendor, bob)
    sim.advance(0.2)
    expect.equal({ item.amount(apples), player_vendor.info(vendor).stock, mobile.notoriety(vendor) }, { 5, { apples }, "invulnerable" })

    local bag = item.create_in(ann, "bag")
    for _ = 1, 100 do
        item.create_in(bag, "bottle")
    end
    assert(player_vendor.stock(vendor, ann, bag))
    bag = item.create_in(ann, "bag")
    for _ = 1, 30 do
        item.create_in(bag, "bottle")
    end
    expect.equal({ player_vendor.stock(vendor, ann, bag) }, { false, "A vendor holds at most 125 items and 2000 stones." })

    local quote = player_vendor.quote(vendor, apples)
    assert(house.set_public(home, ann, false))
    assert(not player_vendor.buy(vendor, bob, apples, quote.token), "a private house sells to strangers")
end)

test("fees outlast a restart, and a vendor that leaves destroys nothing", function()
    open_shop()
    local cloak = stock("cloak", 1, "1000")
    sim.drop_on(ann, item.create_in(ann, GOLD, 30), vendor)
    expect.equal(player_vendor.info(vendor).fee, 20 + 1 + 2)
    sim.restart(6 * DAY)
    sim.advance(0.2)
    expect.equal({ player_vendor.info(vendor).till, player_vendor.quote(vendor, cloak).price }, { 7, 1000 })
    local had = wealth(ann)
    sim.restart(DAY)
    sim.advance(0.2)
    expect.equal({ item.owner(cloak), wealth(ann), mobile.name(vendor) }, { ann, had + 7 })

    local function decay()
        sim.logout(ann)
        sim.restart(31 * DAY)
        sim.advance(0.2)
        assert(not house.info(home))
        sim.login(ann)
        expect.heard(ann, "has left, as the house is gone.")
        home = assert(house.place(ann, item.create_in(ann, "small_house_deed"), site.map, site.x, site.y))
    end
    for _, ending in ipairs({ function() npc.delete(vendor) end, decay, function() assert(house.demolish(home, ann)) end }) do
        hire()
        cloak = stock("cloak", 1, "5")
        item.give(ann, GOLD, 100)
        had = wealth(ann)
        assert(player_vendor.pay_in(vendor, ann, 100))
        ending()
        sim.advance(0.2)
        expect.equal({ item.owner(cloak), wealth(ann), mobile.name(vendor) }, { ann, had })
    end
end)
