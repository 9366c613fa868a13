-- Houses as their owners, their guests and burglars meet them. Ann owns a small house, and Bob is a stranger.

local FLOOR, BUY, DAY = 7, 3006103, 24 * 3600
local ann, bob, home, site, door, sign

---A tile near Britain on which a house of a kind can stand.
local function find_site(deed, start)
    for x = start.x + 40, start.x + 200, 3 do
        for y = start.y - 60, start.y + 60, 3 do
            if not house.site_refusal(deed, start.map, x, y) then
                return { map = start.map, x = x, y = y, z = world.land(start.map, x, y).z }
            elseif y % 30 < 3 then
                sim.advance(0.05) -- for a fresh budget
            end
        end
    end
    error("there is no site for " .. deed)
end

local function put(serial, east, south, up)
    local x, y = site.x + east, site.y + south
    mobile.teleport(serial, x, y, up and site.z + up or world.standing_z(site.map, x, y, site.z + 10))
    sim.advance(0.1)
end

local function lay(template, east, south, amount)
    return assert(item.create(template, site.map, site.x + east, site.y + south, site.z + FLOOR, amount))
end

local function meet()
    ann, bob = sim.player("Ann"), sim.player("Bob")
    site = site or find_site("small_house_deed", mobile.location(ann))
end

local function build()
    home = assert(house.place(ann, item.create_in(ann, "small_house_deed"), site.map, site.x, site.y))
    door, sign = house.info(home).doors[1], house.info(home).sign
end

---Builds the house, and stands Ann in it and Bob before its steps.
local function settle()
    meet()
    build()
    put(ann, 0, 2, FLOOR)
    put(bob, 0, 5)
end

local function is_in(serial)
    return house.of(serial) == home
end

local function order(player, words, thing)
    sim.say(player, words)
    sim.target(player, thing)
end

local function by_sign(player, ...)
    sim.use(player, sign)
    for _, button in ipairs({ ... }) do
        sim.press(player, button)
    end
end

test("a deed is bought, and builds a house that its owner walks into", function()
    meet()
    local carpenter = sim.spawn("carpenter")
    item.give(ann, "0x0eed_gold_coin", 35000)
    sim.menu(ann, carpenter)
    sim.choose(ann, BUY)
    sim.buy(ann, "deed to a small house")
    local deed, start = item.find(ann, "small_house_deed")[1], mobile.location(ann)
    sim.use(ann, deed)
    sim.target_ground(ann, start.x + 2, start.y + 2)
    expect.heard(ann, "No house may be built in Britain.")

    put(ann, 0, 5)
    put(bob, 1, 1)
    local litter = item.create("apple", site.map, site.x, site.y, site.z)
    sim.use(ann, deed)
    sim.target_ground(ann, site.x, site.y + 4)
    expect.heard(ann, "The house is yours.")
    home = house.owned(ann)[1]
    expect.equal(item.location(home), site)
    assert(not item.template(deed) and #item.find(ann, "house_key") == 1)
    assert(not is_in(bob) and item.location(litter) and not is_in(litter), "what was on the site is outside")

    sim.use(ann, house.info(home).doors[1])
    assert(sim.walk(ann, "North", 4))
    expect.equal(mobile.location(ann).z, site.z + FLOOR)
    sim.use(ann, item.create_in(ann, "cottage_deed"))
    expect.heard(ann, "An account may own only one house.")
end)

test("every kind has doors in doorways, and a sign that is read from the ground", function()
    local staff = sim.player("Sam", "game_master")
    ann = sim.player("Ann")
    local plot = find_site("tower_deed", mobile.location(ann))
    for deed in pairs(require("houses.kinds")) do
        local spot = house.site_refusal(deed, plot.map, plot.x, plot.y) and find_site(deed, mobile.location(staff)) or plot
        local built = assert(house.place(ann, item.create_in(ann, deed), spot.map, spot.x, spot.y))
        local info = house.info(built)
        for _, leaf in ipairs(info.doors) do
            local at = item.location(leaf)
            item.set_open(leaf, true)
            expect.equal(world.standing_z(at.map, at.x, at.y, at.z + 1), at.z, deed .. "'s doorway")
            item.set_open(leaf, false)
        end
        local post = item.location(info.sign)
        mobile.teleport(ann, post.x, post.y + 1, info.z)
        sim.use(ann, info.sign)
        expect.shown(ann, "Owner: Ann")
        assert(house.demolish(built, staff))
    end
end)

test("ranks, keys and bans decide who comes in", function()
    settle()
    local cy = sim.player("Cy")
    put(cy, 1, 6)
    sim.use(bob, door)
    expect.heard(bob, 502503) -- locked
    sim.use(ann, door)
    assert(not sim.walk(bob, "North"), "an open door is no invitation")
    expect.heard(bob, "That house is private.")

    local key = item.find(ann, "house_key")[1]
    assert(item.transfer({ { move = key, to = bob } }))
    assert(sim.walk(bob, "North", 2) and is_in(bob), "a key lets a guest in")
    by_sign(ann, "Change the locks")
    assert(not is_in(bob))
    put(bob, 0, 5)
    assert(not sim.walk(bob, "North"), "the old key is useless")
    item.set_open(door, false)
    sim.use(ann, item.find(ann, "house_key")[1])
    sim.target(ann, door)
    assert(not item.is_locked(door), "the new key turns the lock")

    by_sign(ann, "Friends", "Add someone")
    sim.target(ann, bob)
    assert(sim.walk(bob, "North"))
    expect.equal({ house.set_rank(home, bob, cy, "friend") }, { false, "Only the house's owner and co-owners can do that." })
    expect.equal({ house.set_rank(home, bob, ann, "banned") }, { false, "That is the owner of the house." })
    expect.equal({ house.demolish(home, bob) }, { false, "Only the house's owner can do that." })

    by_sign(ann, "Make it public")
    put(cy, 1, 1, FLOOR)
    assert(is_in(cy))
    sim.say(cy, "I ban thee")
    expect.heard(cy, "Only the house's friends can do that.")
    order(bob, "Remove thyself!", cy)
    assert(not is_in(cy))
    put(cy, 1, 1, FLOOR)
    sim.say(bob, "Raus!", { SpeechKeywordType.Ban })
    sim.target(bob, cy)
    put(cy, 1, 5)
    assert(not sim.walk(cy, "North"))
    expect.heard(cy, "You are banned from that house.")

    by_sign(ann, "Rename the house")
    sim.reply(ann, "<b>Ann's</b>")
    for _, name in ipairs({ "<b>G.M.</b> Ann", "The very old house of the Game Master!" }) do
        local named, why = house.rename(home, ann, name)
        assert(not named and why:find("may not pass for"), name)
    end
    sim.restart()
    expect.equal({ house.info(home).name, house.rank(home, cy), house.rank(home, bob) }, { "<b>Ann's</b>", "banned", "friend" })
    by_sign(ann, "Friends", "Strike off Bob")
    by_sign(ann, "Make it private")
    assert(not is_in(bob) and item.is_locked(door))
end)

test("what is locked down or secure stays, and does not decay", function()
    settle()
    assert(house.set_public(home, ann, true))
    put(bob, 1, 2, FLOOR)
    local apples, cloth, loose = lay("apple", 0, 1, 5), lay("cloth", 1, 1, 5), lay("pear", 2, 1)
    local chest, bag = lay("wooden_chest", -1, 1), lay("bag", 2, 2)
    local gold = item.create_in(chest, "0x0eed_gold_coin", 100)
    order(ann, "I wish to lock this down", apples)
    assert(house.lock_down(ann, cloth) and house.lock_down(ann, bag))
    order(ann, "i wish to secure this", chest)
    sim.press(ann, "The owner alone")
    expect.equal(house.kept(chest), { secure = true, access = "owner" })
    sim.say(bob, "I wish to release this")
    expect.heard(bob, "Only the house's owner and co-owners can do that.")

    assert(not pcall(sim.drop_on, bob, apples, bob))
    mobile.set_hunger(bob, 0)
    sim.use(bob, apples)
    expect.heard(bob, "That is locked down.")
    sim.use(bob, item.create_in(bob, "scissors"))
    sim.target(bob, cloth)
    sim.drop_on(bob, combat.weapon(bob).item, bob)
    sim.use_skill(bob, "stealing")
    sim.target(bob, apples)
    expect.heard(bob, "Nobody is carrying that.")
    sim.drop_on(bob, item.create_in(bob, "apple"), apples)
    assert(not item.consume(apples) and not item.move_into(cloth, bob) and not item.delete(sign))
    expect.equal({ item.amount(apples), item.amount(cloth) }, { 5, 5 })
    assert(not item.move_to(home, site.x + 1, site.y, site.z) and not structure.set(home, 0x66), "a script moves the house from under its doors")
    sim.use(bob, bag)
    expect.heard(bob, "That opens only for the house's friends.")

    assert(house.set_rank(home, ann, bob, "co_owner"))
    sim.use(bob, chest)
    assert(not sim.has_open(bob, chest) and not pcall(sim.drop_on, bob, gold, bob) and not house.release(bob, chest))
    assert(house.secure(ann, chest, "co_owner"))
    sim.use(bob, chest)
    assert(sim.has_open(bob, chest))
    assert(house.set_rank(home, ann, bob, "friend"))
    sim.advance(0.2)
    assert(not pcall(sim.drop_on, bob, gold, bob), "an open window outlives no rank")

    assert(house.secure(ann, lay("bag", -2, 0)) and house.secure(ann, lay("bag", -2, 1)))
    expect.equal({ house.secure(ann, bag) }, { false, "The house has room for no more than 3 secure containers." })
    sim.say(ann, "I wish to place a trash barrel")
    expect.heard(ann, "gone three minutes later")
    local barrel = world.items_in_range(site.map, site.x, site.y + 2, 0)[1]
    local rubbish = item.create_in(ann, "dagger")
    sim.drop_on(ann, rubbish, barrel)
    put(ann, 1, 2, FLOOR)
    sim.say(ann, "I wish to place a trash barrel")
    local taken_up, spared = world.items_in_range(site.map, site.x + 1, site.y + 2, 0)[1], item.create_in(ann, "dagger")
    sim.drop_on(ann, spared, taken_up)
    assert(house.release(ann, taken_up) and item.move_into(taken_up, ann))
    order(ann, "I wish to release this", cloth)
    sim.restart(DAY)
    sim.advance(1)
    assert(not item.template(loose) and not item.template(cloth) and not item.template(rubbish))
    expect.equal({ item.amount(apples), item.container(gold), house.kept(barrel) ~= nil, item.owner(spared) }, { 5, chest, true, ann })
end)

test("no ghost, pet, lockpick or arm gets a stranger anything", function()
    settle()
    local dagger, chest = lay("dagger", 0, 3), lay("wooden_chest", 1, 4)
    sim.use(ann, door)
    assert(not pcall(sim.drop_on, bob, dagger, bob), "lifted through the open door")
    sim.use(bob, chest)
    expect.heard(bob, "That house is private.")
    local gift = item.create_in(bob, "apple")
    sim.drop_on(bob, gift, chest)
    expect.equal(item.owner(gift), bob)

    local dog = sim.spawn("dog")
    put(dog, 1, 5)
    expect.equal(pet.tame(bob, dog), PetResultType.Ok)
    pet.set_order(dog, "follow", ann)
    for _ = 1, 6 do
        sim.advance(0.5)
        assert(mobile.location(dog).y > site.y + 2, "the dog is in the room")
    end
    combat.attack(dog, ann)
    pet.set_order(dog, "kill", ann)
    for _ = 1, 40 do
        sim.advance(0.05)
        assert(not is_in(dog), "the dog fights from inside")
    end
    assert(combat.target(dog) == ann)
    pet.set_order(dog, "stay")
    put(dog, 1, 1, FLOOR)
    assert(not is_in(dog))
    assert(house.set_rank(home, ann, bob, "friend"))
    put(dog, 1, 1, FLOOR)
    sim.advance(1)
    assert(is_in(dog), "a friend's pet is put out")
    assert(house.set_rank(home, ann, bob, "stranger") and not is_in(dog))

    item.set_open(door, false)
    mobile.set_skill(bob, "lockpicking", 100)
    sim.use(bob, item.create_in(bob, "lockpick"))
    sim.target(bob, door)
    expect.heard(bob, "That lock cannot be picked.")
    put(bob, 0, 0, FLOOR)
    assert(not is_in(bob), "a script's teleport left him inside")
    put(bob, 0, 5)
    mobile.kill(bob)
    assert(not sim.walk(bob, "North"))

    put(ann, -1, 5)
    mobile.kill(ann)
    assert(sim.walk(ann, "North") and sim.walk(ann, "East") and sim.walk(ann, "North", 3) and mobile.resurrect(ann), "its owner's ghost comes home")
end)

---Casts with reagents for just that, and gives whether they were spent.
local function cast(player, key, at)
    local info, paid = spell.info(key), true
    for _, reagent in ipairs(info.reagents) do
        item.give(player, reagent.template, reagent.amount)
    end
    mobile.set_stats(player, { mana_max = 100, mana = 100 })
    sim.await(function() return spell.cast(player, key, at) end, 2)
    sim.advance(info.delay + 0.3)
    for _, reagent in ipairs(info.reagents) do
        paid = not item.take(player, reagent.template, reagent.amount) and paid
    end
    return paid
end

test("no spell gets a stranger in, or is paid for", function()
    settle()
    for _, mage in ipairs({ ann, bob }) do
        mobile.set_skill(mage, "magery", 110, 110)
        item.create_in(mage, "full_spellbook")
    end
    local rune, chest = item.create_in(ann, "recall_rune"), lay("wooden_chest", 1, 4)
    local inside, steps = mobile.location(ann), { x = site.x, y = site.y + 4, z = site.z + 2 }
    assert(cast(ann, "mark", rune))
    put(ann, 4, 7)
    assert(cast(ann, "gate_travel", rune))
    put(bob, 4, 6)
    sim.walk(bob, "South")
    assert(not is_in(bob))
    expect.heard(bob, "That house is private.")
    assert(cast(ann, "recall", rune))
    expect.equal(mobile.location(ann), inside)

    put(bob, 0, 6)
    assert(item.transfer({ { move = rune, to = bob } }))
    item.set_locked(chest, true)
    item.set_prop(chest, "lock.magic", true)
    for _, try in ipairs({ { "recall", rune }, { "gate_travel", rune }, { "telekinesis", chest }, { "unlock", chest }, { "unlock", door },
        { "telekinesis", door }, { "teleport", steps }, { "fire_field", steps }, { "blade_spirits", steps } }) do
        assert(not cast(bob, try[1], try[2]), try[1] .. " was cast")
    end
    expect.heard(bob, "That house keeps out the spells of strangers.")
    put(bob, -2, 7)
    assert(cast(bob, "fire_field", { x = site.x - 2, y = site.y + 4, z = site.z }))
    for _, thing in ipairs(structure.items(home)) do
        assert(item.template(thing) ~= "fire_field", "a field reaches onto the steps")
    end

    assert(house.set_public(home, ann, true) and house.secure(ann, chest, "stranger"))
    put(bob, 1, 1, FLOOR)
    assert(not cast(bob, "mark", rune))
    put(bob, 1, 5)
    assert(not cast(bob, "unlock", chest) and item.is_locked(chest))
end)

test("a corpse is carried out of a house that is closed to its player", function()
    settle()
    local function fall(name, key)
        local guest = sim.player(name)
        local apple = item.create_in(guest, "apple")
        assert(not key or item.transfer({ { move = key, to = guest } }))
        put(guest, 1, 1, FLOOR)
        assert(is_in(guest) and (not key or item.delete(key)))
        mobile.kill(guest)
        return guest, item.container(apple)
    end
    local function is_by_sign(corpse)
        local at, post = item.location(corpse), item.location(sign)
        return not is_in(corpse) and math.abs(at.x - post.x) <= 2 and math.abs(at.y - post.y) <= 2
    end
    assert(house.set_public(home, ann, true))
    local cy, cys = fall("Cy")
    local _, dis = fall("Di")
    assert(house.set_rank(home, ann, cy, "banned"))
    assert(is_by_sign(cys) and is_in(dis), "after a ban")
    assert(house.set_public(home, ann, false))
    assert(is_by_sign(dis), "once it is private")
    local _, eds = fall("Ed", item.find(ann, "house_key")[1])
    assert(is_by_sign(eds), "of a guest who had parted with the key")
end)

test("a gate whose far end is built over takes nobody under the floor", function()
    meet()
    put(bob, 0, 8)
    local gate = require("common.gates").place("moongate", mobile.location(bob), site)
    build()
    put(ann, 0, 2, FLOOR)
    assert(house.set_public(home, ann, true))
    sim.use(bob, gate)
    expect.heard(bob, "A house has been built where that gate led.")
    assert(not is_in(bob))
end)

test("a swap or a release of what a house keeps clears the buyer's acceptance", function()
    settle()
    local chest = lay("wooden_chest", 1, 1)
    local dagger = item.create_in(chest, "dagger")
    assert(house.secure(ann, chest))
    put(ann, 0, 4, 2)
    assert(house.offer(home, ann, bob))
    for _, change in ipairs({
        function() return item.delete(dagger) and item.create_in(chest, "pear") end,
        function() return house.release(ann, chest) end,
    }) do
        sim.advance(0.6)
        sim.accept_trade(bob)
        assert(change())
        sim.advance(0.6)
        sim.accept_trade(ann)
        expect.equal(house.info(home).owner, ann)
        sim.accept_trade(ann, false)
    end
    sim.accept_trade(ann)
    sim.accept_trade(bob)
    expect.equal(house.info(home).owner, bob)
end)

test("whoever logged out on the site comes back outside, and the owner logs out at home", function()
    meet()
    local dog = sim.spawn("dog")
    put(bob, 0, 0)
    put(dog, 1, 0)
    pet.tame(bob, dog)
    pet.set_order(dog, "stay")
    sim.logout(bob)
    build()
    put(ann, 0, 0, FLOOR)
    assert(house.set_public(home, ann, true))
    sim.login(bob)
    sim.advance(0.6)
    assert(not is_in(bob) and mobile.location(dog) and not is_in(dog))

    put(bob, 1, 0, FLOOR)
    sim.attack(bob, ann)
    sim.logout(ann)
    sim.logout(bob)
    assert(not mobile.location(ann) and mobile.location(bob), "only the visitor lingers")
    sim.login(ann)
    assert(is_in(ann))
end)

test("a house is traded with what is in it, and then demolished", function()
    settle()
    local heard, chest = {}, lay("wooden_chest", 1, 1)
    for _, name in ipairs({ "house_transferred", "house_demolished" }) do
        events.on(name, function(event) heard[#heard + 1] = { name, event.serial, event.to or event.owner } end)
    end
    local dagger, apple = item.create_in(chest, "dagger"), lay("apple", 2, 2)
    assert(house.secure(ann, chest))
    put(ann, 0, 4, 2)
    by_sign(ann, "Trade the house")
    sim.target(ann, bob)
    sim.advance(0.6)
    sim.accept_trade(bob)
    item.create_in(chest, "pear") -- a change to what is kept, which Bob must accept anew
    sim.advance(0.6)
    sim.accept_trade(ann)
    expect.equal(house.info(home).owner, ann)
    sim.accept_trade(bob)
    expect.equal({ house.info(home).owner, house.owned(ann), #item.find(bob, "house_key") }, { bob, {}, 1 })
    put(ann, 0, 5)
    assert(not sim.walk(ann, "North"), "the seller's key still fits")

    assert(house.set_rank(home, bob, ann, "friend"))
    put(ann, 0, 0, FLOOR)
    sim.logout(ann)
    put(bob, 1, 2, FLOOR)
    by_sign(bob, "Demolish the house", "Demolish it")
    expect.heard(bob, "Your belongings are in your bank box, in a moving crate.")
    assert(not house.info(home) and not item.template(door) and not item.template(sign))
    local crate = item.container(chest)
    expect.equal({ item.owner(dagger), item.container(apple), item.count(crate, "small_house_deed") }, { bob, crate, 1 })
    sim.login(ann)
    expect.equal({ mobile.location(ann).z, mobile.location(bob).z }, { site.z, site.z })
    expect.equal(heard, { { "house_transferred", home, bob }, { "house_demolished", home, bob } })
end)

test("a house that nobody visits falls down, and its owner is told where things went", function()
    settle()
    local dagger = lay("dagger", 1, 1)
    assert(house.lock_down(ann, dagger))
    put(ann, 1, 6)
    sim.restart(20 * DAY)
    sim.use(ann, sign)
    sim.logout(ann)
    sim.restart(20 * DAY)
    sim.use(bob, sign)
    expect.shown(bob, "Unvisited, it falls down within 10 days.")
    sim.restart(11 * DAY)
    sim.advance(0.1)
    assert(not house.info(home))
    sim.restart()
    sim.login(ann)
    expect.heard(ann, "has fallen down for want of visits.")
    expect.equal({ item.owner(dagger), #item.contents(item.container(dagger)) }, { ann, 1 })
end)
