local BUY = 3006103
-- The end of Jhelom's jetty, and the water beside it.
local JETTY, BERTH = { x = 1499, y = 3985, z = -3 }, { x = 1495, y = 3985, z = -5 }

---Casts with reagents for just that, at a mobile, an item or a place.
local function cast(player, key, at)
    local info = spell.info(key)
    for _, reagent in ipairs(info.reagents) do
        item.give(player, reagent.template, reagent.amount)
    end
    mobile.set_stats(player, { mana_max = 100, mana = 100 })
    sim.await(function() return spell.cast(player, key) end, 2)
    sim.advance(info.delay + 0.1)
    if type(at) == "table" then
        sim.target_static(player, at.x, at.y)
    else
        sim.target(player, at)
    end
end

local function launch(player, deed)
    mobile.teleport(player, JETTY.x, JETTY.y, JETTY.z)
    sim.use(player, deed)
    sim.target_ground(player, BERTH.x, BERTH.y, BERTH.z)
    expect.heard(player, "Your ship lies at anchor")
    return boat.at("felucca", BERTH.x, BERTH.y, BERTH.z + 3)
end

test("each ship that the shipwright sells carries a sailor and her dog out and home again", function()
    local ann, dog = sim.player("Ann"), sim.spawn("dog")
    local shipwright, town = sim.spawn("shipwright"), mobile.location(ann)
    mobile.set_frozen(shipwright, true)
    pet.tame(ann, dog)
    sim.say(ann, "Where are the docks?")
    expect.heard(ann, "tiles to the")
    for _, size in ipairs({ "small", "medium", "large" }) do
        mobile.teleport(ann, town.x, town.y, town.z)
        item.give(ann, "0x0eed_gold_coin", 13000 - item.count(ann, "0x0eed_gold_coin"))
        sim.menu(ann, shipwright)
        sim.choose(ann, BUY)
        sim.buy(ann, "deed to a " .. size .. " ship")
        sim.say(ann, "all follow me")
        local hull = launch(ann, item.find(ann, size .. "_boat_deed")[1])
        local parts = boat.info(hull)
        sim.use(ann, parts.starboard_plank)
        sim.use(ann, parts.starboard_plank)
        for _, order in ipairs({ "raise anchor", "slow left", "stop", "come about", "come about", "right" }) do
            sim.say(ann, order)
            sim.advance(0.6)
        end
        sim.await(function() return not boat.info(hull).under_way end, 2)
        expect.equal({ boat.of(ann), boat.of(dog) }, { hull, hull }, "what they ride on")

        sim.say(ann, "drop anchor")
        boat.set_plank(parts.starboard_plank, true)
        sim.walk(ann, "East", 2)
        sim.advance(2)
        sim.use(ann, parts.tillerman)
        expect.heard(ann, "The ship is dry docked")
    end
end)

test("only her key takes a mage aboard a ship", function()
    local ann = sim.player("Ann")
    mobile.set_skill(ann, "magery", 110, 110)
    item.create_in(ann, "full_spellbook")
    local hull = launch(ann, item.create_in(ann, "small_boat_deed"))
    local deck, rune = { map = MapType.Felucca, x = BERTH.x + 1, y = BERTH.y + 1, z = BERTH.z + 3 }, item.create_in(ann, "recall_rune")
    ecs.add(rune, "rune", deck)
    for key, at in pairs({ teleport = deck, recall = rune, gate_travel = rune }) do
        cast(ann, key, at)
        expect.heard(ann, "cannot take you aboard")
    end
    cast(ann, "recall", item.find(ann, "boat_key")[1])
    expect.equal(boat.of(ann), hull, "her ship")
    cast(ann, "mark", rune)
    expect.heard(ann, "No rune can be marked")
end)

test("a locked ship beside the jetty cannot be walked onto, and a dog that is told to stay sails on its spot", function()
    local ann, bob, dog = sim.player("Ann"), sim.player("Bob"), sim.spawn("dog")
    local hull = launch(ann, item.create_in(ann, "small_boat_deed"))
    boat.set_anchor(hull, false)
    boat.sail(hull, DirectionType.East)
    sim.await(function() return not boat.info(hull).under_way end, 2)
    for y = BERTH.y - 4, BERTH.y + 4 do
        mobile.teleport(bob, JETTY.x, y, JETTY.z)
        assert(not sim.walk(bob, "West"), "Bob walked aboard at " .. y)
    end

    local mast = item.location(hull)
    pet.tame(ann, dog)
    pet.set_order(dog, "stay")
    mobile.teleport(dog, mast.x, mast.y + 2, mast.z + 3)
    boat.sail(hull, DirectionType.South, false, 12)
    sim.advance(4)
    expect.equal(mobile.location(dog), { map = mast.map, x = mast.x, y = mast.y + 14, z = mast.z + 3 }, "the dog's place")
end)

test("a deed shows the way to the docks, a locked plank lets a guest ashore, and a ship that is left stops", function()
    local ann, bob = sim.player("Ann"), sim.player("Bob")
    local deed, town = item.create_in(ann, "small_boat_deed"), mobile.location(ann)
    sim.use(ann, deed)
    expect.heard(ann, "The nearest docks are")
    sim.target(ann)

    local hull = launch(ann, deed)
    local plank = boat.info(hull).starboard_plank
    mobile.teleport(bob, BERTH.x + 1, BERTH.y, BERTH.z + 3)
    sim.use(bob, plank)
    sim.walk(bob, "East", 1)
    expect.equal(mobile.location(bob).x, JETTY.x, "where the guest has come to")

    sim.use(ann, plank)
    sim.say(ann, "raise anchor")
    sim.say(ann, "back")
    assert(boat.info(hull).under_way, "she did not set out")
    mobile.teleport(ann, town.x, town.y, town.z)
    sim.await(function() return not boat.info(hull).under_way end, 1)
end)

test("a ship takes no banned name, and no script reshapes her hull", function()
    local ann = sim.player("Ann")
    local hull = launch(ann, item.create_in(ann, "small_boat_deed"))
    assert(not structure.set(hull, 0x66) and not item.move_to(hull, BERTH.x - 1, BERTH.y, BERTH.z))
    mobile.teleport(ann, BERTH.x + 1, BERTH.y, BERTH.z + 3)
    sim.say(ann, "set name Gull of the Grey & Endless Sea, II")
    expect.heard(ann, "She is the Gull")
    sim.say(ann, "set name G.M. Gull")
    expect.heard(ann, "The name is refused")
    sim.say(ann, "name")
    expect.heard(ann, "She is the Gull")
end)
