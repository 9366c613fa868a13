-- A scene for each of the 64 spells, and then what holds across them.

local BUY = 3006103
local CLEARING = 5

---The middle of a level clearing outside the guards' reach, east of where players start.
local function clearing(start)
    local function is_clear(x, y, z)
        for dx = -CLEARING, CLEARING do
            for dy = -2, 2 do
                if math.abs((world.standing_z(start.map, x + dx, y + dy, 100) or 1000) - z) > 4 then
                    return false
                end
            end
        end
        return true
    end
    for x = start.x + 40, start.x + 60, 4 do
        for y = start.y - 30, start.y + 30 do
            local z = world.standing_z(start.map, x, y, 100)
            if z and is_clear(x, y, z) then
                return { map = start.map, x = x, y = y, z = z }
            end
        end
        sim.advance(0.05) -- for a fresh budget
    end
    error("there is no clearing")
end

local start, middle

---The ground so many tiles from the middle of the clearing.
local function place(east, south)
    local x, y = middle.x + east, middle.y + (south or 0)
    return { map = middle.map, x = x, y = y, z = world.standing_z(middle.map, x, y, 100) }
end

local function put(serial, east, south)
    local at = place(east, south)
    mobile.teleport(serial, at.x, at.y, at.z)
    return serial
end

---Gives a player stats of 50, a thousand hits, full mana, no Resisting Spells and no effects.
local function refresh(player)
    for _, running in ipairs(effect.list(player)) do
        effect.remove(player, running.name)
    end
    mobile.set_skill(player, "resisting_spells", 0)
    mobile.set_skill(player, "evaluating_intelligence", 0)
    mobile.set_stats(player, { strength = 50, dexterity = 50, intelligence = 50, hits_max = 1000, hits = 1000, mana_max = 200, mana = 200 })
end

---A player in the clearing, who has every spell, and the 110 Magery with which none fizzles.
local function new_mage(name, east, south)
    local player = sim.player(name)
    start = start or mobile.location(player)
    middle = middle or clearing(start)
    refresh(player)
    mobile.set_skill(player, "magery", 110, 110)
    item.create_in(player, "full_spellbook")
    return put(player, east, south)
end

---An NPC in the clearing, which does not move.
local function dummy(template, east, south)
    local serial = put(sim.spawn(template), east, south)
    mobile.set_frozen(serial, true)
    mobile.set_skill(serial, "resisting_spells", 0)
    mobile.set_stats(serial, { hits_max = 1000, hits = 1000 })
    return serial
end

---Casts from the book with reagents for just that, and answers the cursor as a client does.
local function try(player, key, at)
    local info = spell.info(key)
    for _, reagent in ipairs(info.reagents) do
        item.give(player, reagent.template, reagent.amount)
    end
    mobile.set_stats(player, { mana = math.max(info.mana, mobile.stats(player).mana) })
    sim.await(function() return spell.cast(player, key) end, 2)
    sim.advance(info.delay + 0.1)
    if type(at) == "table" then
        sim.target_ground(player, at.x, at.y)
    elseif at then
        sim.target(player, at)
    end
    local paid = true
    for _, reagent in ipairs(info.reagents) do
        paid = not item.take(player, reagent.template, reagent.amount) and paid
    end
    return paid
end

---The items of a template in the clearing.
local function lying(template)
    local found = {}
    for _, serial in ipairs(world.items_in_range(middle.map, middle.x, middle.y, CLEARING)) do
        found[#found + 1] = item.template(serial) == template and serial or nil
    end
    return found
end

---The creatures that a player has summoned, and that are near.
local function summoned_by(player)
    local at, found = mobile.location(player), {}
    for _, serial in ipairs(world.mobiles_in_range(at.map, at.x, at.y, 12)) do
        found[#found + 1] = npc.get_prop(serial, "summon.master") == player and serial or nil
    end
    return found
end

---The hits that a mobile lacks.
local function wounds(serial)
    local stats = mobile.stats(serial)
    return stats.hits_max - stats.hits
end

-- The scenes of a circle share a world, in which Ann casts and Bob, a criminal, stands beside her.

local ann, bob
local scenes = {}

local function cast(key, at)
    assert(try(ann, key, at), "the spell was refused: " .. table.concat(sim.heard(ann), " "))
end

local function refused(key, at, words)
    assert(not try(ann, key, at), "the spell was paid for")
    expect.heard(ann, words)
end

local function lay(template)
    local at = place(0, 1)
    return item.create(template, at.map, at.x, at.y, at.z)
end

for key, range in pairs({
    magic_arrow = { 4, 7 }, harm = { 1, 15 }, fireball = { 10, 16 }, lightning = { 12, 20 }, energy_bolt = { 24, 42 }, flamestrike = { 27, 49 },
}) do
    scenes[key] = function()
        cast(key, bob)
        expect.between(wounds(bob), range[1], range[2], "the wound")
    end
end

for key, range in pairs({ heal = { 12, 16 }, greater_heal = { 45, 54 } }) do
    scenes[key] = function()
        mobile.set_stats(ann, { hits = 500 })
        cast(key, ann)
        expect.between(500 - wounds(ann), range[1], range[2] + 1, "the hits gained")
        mobile.poison(ann, 0)
        refused(key, ann, "poison must be cured")
    end
end

for key, stats in pairs({
    strength = { 62, 50, 50 }, agility = { 50, 62, 50 }, cunning = { 50, 50, 62 }, bless = { 62, 62, 62 },
    weaken = { 38, 50, 50 }, clumsy = { 50, 38, 50 }, feeblemind = { 50, 50, 38 }, curse = { 38, 38, 38 }, mass_curse = { 38, 38, 38 },
}) do
    scenes[key] = function()
        cast(key, bob)
        local now = mobile.stats(bob)
        expect.equal({ now.strength, now.dexterity, now.intelligence }, stats, "the stats")
        expect.between(effect.list(bob)[1].seconds, 130, 133, "the seconds left")
    end
end

for _, key in ipairs({ "cure", "arch_cure" }) do
    scenes[key] = function()
        mobile.poison(ann, 2)
        cast(key, ann)
        expect.equal(mobile.poison_level(ann), nil, "the poison")
    end
end

for _, key in ipairs({ "protection", "arch_protection" }) do
    scenes[key] = function()
        local armour = combat.armor_rating(ann)
        cast(key, ann)
        expect.equal(combat.armor_rating(ann), armour + 12, "the armour")
        expect.equal(effect.remaining(bob, "protection"), nil, "the criminal's protection")
        effect.remove(ann, "protection")
        sim.advance(0.1)
        expect.equal(combat.armor_rating(ann), armour, "the armour afterwards")
    end
end

for _, key in ipairs({ "chain_lightning", "meteor_swarm" }) do
    scenes[key] = function()
        local orc = dummy("orc", 3)
        cast(key, place(2))
        expect.between(wounds(bob), 27, 49, "the player's wound")
        expect.between(wounds(orc), 54, 98, "the monster's wound")
        expect.equal(wounds(ann), 0, "the caster's wound")
    end
end

for key, wall in pairs({ wall_of_stone = { "magic_wall", 3, 10 }, energy_field = { "energy_field", 5, 33 } }) do
    scenes[key] = function()
        cast(key, place(-1))
        expect.equal(#lying(wall[1]), wall[2], "the tiles")
        assert(not sim.walk(ann, "West"), "she walks through it")
        sim.advance(wall[3])
        assert(sim.walk(ann, "West"), "it is still there")
    end
end

for key, is_taken in pairs({
    fire_field = function() return wounds(bob) >= 2 end,
    poison_field = function() return mobile.poison_level(bob) end,
    paralyze_field = function() return mobile.is_paralyzed(bob) end,
}) do
    scenes[key] = function()
        cast(key, place(2))
        sim.advance(1)
        assert(not is_taken(), "it reaches the next tile")
        sim.walk(bob, "East")
        assert(is_taken(), "it does nothing to one who steps in")
    end
end

for key, slots in pairs({ summon_creature = 1, air_elemental = 2, earth_elemental = 2, water_elemental = 3, fire_elemental = 4, summon_daemon = 4 }) do
    scenes[key] = function()
        cast(key)
        local servant = summoned_by(ann)[1]
        expect.equal(pet.followers(ann), slots, "the slots filled")
        expect.between(npc.get_prop(servant, "summon.until") - world.now(), 439, 441, "the seconds left")
        sim.say(ann, "all kill")
        sim.target(ann, bob)
        sim.await(function() return wounds(bob) > 0 end, 40)
    end
end

for _, key in ipairs({ "blade_spirits", "energy_vortex" }) do
    scenes[key] = function()
        cast(key, place(-1))
        sim.await(function() return wounds(bob) > 0 end, 20)
        expect.equal(wounds(ann), 0, "the caster's wound")
    end
end

for _, key in ipairs({ "dispel", "mass_dispel" }) do
    scenes[key] = function()
        local at, orc = place(3), dummy("orc", 3, 1)
        local bear = spell.summon(bob, "black_bear", at.map, at.x, at.y, at.z, 60)
        cast(key, bear)
        expect.equal(npc.name(bear), nil, "the summoned bear")
        refused("dispel", orc, "Only a summoned creature")
    end
end

function scenes.create_food(key)
    local pack = mobile.backpack(ann)
    for _, serial in ipairs(item.contents(pack)) do
        if item.template(serial) ~= "full_spellbook" then
            item.delete(serial)
        end
    end
    cast(key)
    expect.equal(#item.contents(pack), 2, "the things in her backpack")
end

function scenes.night_sight(key)
    cast(key, ann)
    expect.between(effect.remaining(ann, "night_sight"), 899, 1500, "the seconds left")
end

function scenes.reactive_armor(key)
    cast(key, ann)
    combat.set_damage(bob, 40)
    mobile.set_skill(bob, "wrestling", 100)
    sim.attack(bob, ann)
    sim.await(function() return wounds(ann) > 0 end, 30)
    expect.between(wounds(bob), 1, wounds(ann) / 2, "what came back")
end

function scenes.magic_reflection(key)
    cast(key)
    try(bob, "fireball", ann)
    expect.equal(wounds(ann), 0, "her wound")
    expect.between(wounds(bob), 10, 16, "his wound")
    sim.advance(2)
    expect.equal(effect.remaining(ann, key), nil, "the icon's effect")
end

function scenes.magic_trap(key)
    local chest = lay("wooden_chest")
    cast(key, chest)
    sim.use(bob, chest)
    expect.equal(wounds(bob), 12, "the wound")
    assert(not sim.has_open(bob, chest), "it opens all the same")
    sim.advance(1)
    sim.use(bob, chest)
    assert(sim.has_open(bob, chest), "it springs twice")
    refused(key, mobile.backpack(ann), "Only a chest")
end

function scenes.magic_untrap(key)
    local chest = lay("wooden_chest")
    refused(key, chest, "no magic trap")
    cast("magic_trap", chest)
    cast(key, chest)
    sim.use(bob, chest)
    assert(sim.has_open(bob, chest) and wounds(bob) == 0, "the trap is still there")
end

function scenes.magic_lock(key)
    local chest = lay("wooden_chest")
    cast(key, chest)
    sim.use(bob, chest)
    assert(not sim.has_open(bob, chest), "it opens")
    cast("unlock", chest)
    sim.use(bob, chest)
    assert(sim.has_open(bob, chest), "Unlock does not undo it")
end

function scenes.unlock(key)
    local chest = lay("wooden_chest")
    item.set_locked(chest, true)
    refused(key, chest, "beyond the spell")
    item.set_prop(chest, "lock.required", 85)
    refused(key, chest, "beyond the spell")
    item.set_prop(chest, "lock.required", 84)
    cast(key, chest)
    assert(not item.is_locked(chest), "it is still locked")
end

function scenes.telekinesis(key)
    local chest = lay("wooden_chest")
    cast("magic_trap", chest)
    put(ann, -5)
    cast(key, chest)
    assert(not ecs.has(chest, "trap") and wounds(ann) == 0, "the trap did not spring at a safe distance")
    cast(key, chest)
    assert(sim.has_open(ann, chest), "the chest is shut")
    local door = lay("door")
    cast(key, door)
    assert(item.is_open(door), "the door is shut")
end

function scenes.poison(key)
    mobile.set_skill(ann, "poisoning", 70)
    cast(key, bob)
    expect.equal(mobile.poison_level(bob), 2, "the poison")
end

function scenes.teleport(key)
    cast(key, place(-4))
    expect.equal(mobile.location(ann), place(-4), "her place")
    refused(key, bob, "cannot stand there")
end

function scenes.mana_drain(key)
    cast(key, bob)
    expect.between(mobile.stats(bob).mana, 100, 199, "his mana")
end

function scenes.mana_vampire(key)
    mobile.set_stats(bob, { mana_max = 30 })
    cast(key, bob)
    expect.between(mobile.stats(bob).mana, 0, 1, "his mana")
    expect.between(mobile.stats(ann).mana, 190, 191, "her mana")
end

local function rune_to(at)
    local rune = item.create_in(ann, "recall_rune")
    ecs.add(rune, "rune", at)
    return rune
end

function scenes.mark(key)
    local rune = item.create_in(ann, "recall_rune")
    refused("recall", rune, "not marked")
    refused(key, lay("recall_rune"), "in your backpack")
    cast(key, rune)
    expect.equal(ecs.get(rune, "rune"), place(0), "the rune's place")
    sim.use(ann, rune)
    sim.reply(ann, "the clearing")
    expect.equal(item.name(rune), "rune to the clearing")
end

function scenes.recall(key)
    ann = new_mage("Cy", 0) -- as Ann has begun a fight, she may not leave
    refused(key, mobile.backpack(ann), "no rune")
    cast(key, rune_to(place(-5)))
    expect.equal(mobile.location(ann), place(-5), "her place")
end

function scenes.gate_travel(key)
    local rune = rune_to(place(-5))
    refused(key, rune, "You started a fight") -- in the scene before
    sim.advance(30)
    cast(key, rune)
    refused(key, rune, "A gate stands there")
    sim.walk(bob, "West")
    expect.equal(mobile.location(bob), place(-5), "his place")
    sim.advance(30)
    expect.equal(lying("moongate"), {}, "the gates")
end

function scenes.dispel_field(key)
    cast("wall_of_stone", place(-2))
    cast(key, lying("magic_wall")[1])
    expect.equal(#lying("magic_wall"), 2, "the tiles left")
    refused(key, lay("wooden_chest"), "cannot be dispelled")
end

function scenes.incognito(key)
    cast(key)
    assert(mobile.name(ann) ~= "Ann", "she has her own name")
    refused("polymorph", nil, "another guise")
end

function scenes.polymorph(key)
    cast(key)
    sim.pick(ann, 1)
    expect.equal(mobile.stats(ann).body, 208, "her body")
end

function scenes.mind_blast(key)
    mobile.set_stats(bob, { strength = 100, intelligence = 20 })
    local before = wounds(bob)
    cast(key, bob)
    expect.between(wounds(bob) - before, 39, 41, "the wound")
end

function scenes.paralyze(key)
    cast(key, bob)
    assert(not sim.walk(bob, "East"), "he walks")
    cast("weaken", bob)
    assert(sim.walk(bob, "East"), "a curse does not free him")
end

function scenes.explosion(key)
    cast(key, bob)
    expect.equal(wounds(bob), 0, "the wound at first")
    sim.advance(2.5)
    expect.between(wounds(bob), 22, 45, "the wound")
end

function scenes.invisibility(key)
    cast(key, ann)
    assert(not sim.sees(bob, ann), "he sees her")
    effect.renew(ann, key, 1)
    sim.advance(2)
    assert(sim.sees(bob, ann), "she stays hidden")
end

function scenes.reveal(key)
    try(bob, "invisibility", bob)
    mobile.set_skill(bob, "hiding", 100)
    cast(key, place(3))
    assert(sim.sees(ann, bob), "he stays hidden")
    sim.advance(1)
    expect.equal(effect.remaining(bob, "invisibility"), nil, "his spell")
end

function scenes.earthquake(key)
    mobile.set_stats(bob, { hits_max = 100 })
    cast(key)
    expect.equal({ wounds(bob), wounds(ann) }, { 60, 0 }, "the wounds")
end

function scenes.resurrection(key)
    refused(key, bob, "not dead")
    mobile.kill(bob)
    mobile.set_war_mode(bob, true)
    cast(key, bob)
    assert(mobile.is_dead(bob), "he was raised unasked")
    sim.press(bob, "Live again")
    assert(not mobile.is_dead(bob), "he is still dead")
end

local function clear_the_stage()
    local at = place(0)
    for _, serial in ipairs(world.mobiles_in_range(at.map, at.x, at.y, 12)) do
        npc.delete(serial)
    end
    for _, serial in ipairs(world.items_in_range(at.map, at.x, at.y, 12)) do
        item.delete(serial)
    end
    for east, player in ipairs({ ann, bob }) do
        combat.stop(player)
        refresh(put(player, east - 1))
    end
    mobile.set_criminal(ann, false)
    mobile.set_criminal(bob, true)
    sim.advance(0.1)
end

for circle = 1, 8 do
    test("the spells of circle " .. circle, function()
        ann, bob = new_mage("Ann", 0), new_mage("Bob", 1)
        for id = 8 * circle - 7, 8 * circle do
            local key = spell.info(id).key
            clear_the_stage()
            local passed, cause = pcall(assert(scenes[key], key .. " has no scene"), key)
            assert(passed, ("%s: %s"):format(key, cause))
        end
    end)
end

-- The law, resisting, the regions, restarts, and who else casts and sells spells.

test("areas, fields and spirits spare the innocent, their pets and the party, and make no criminal", function()
    local ann, bob, cy = new_mage("Ann", -1), new_mage("Bob", 2), new_mage("Cy", 2, 1)
    local dog, orc = dummy("dog", 2, -1), dummy("orc", 2, 2)
    pet.tame(bob, dog)
    party.add(ann, cy)
    mobile.set_criminal(cy, true)
    for _, key in ipairs({ "meteor_swarm", "earthquake", "fire_field", "mass_curse", "blade_spirits" }) do
        local before = wounds(orc)
        assert(try(ann, key, key ~= "earthquake" and place(key == "blade_spirits" and 1 or 2) or nil), key .. " was refused")
        sim.await(function() return wounds(orc) > before end, 15)
        expect.equal({ wounds(ann), wounds(bob), wounds(cy), wounds(dog) }, { 0, 0, 0, 0 }, "the wounds after " .. key)
        if key == "mass_curse" then
            expect.equal({ mobile.stat_bonus(orc, "strength"), mobile.stat_bonus(bob, "strength") }, { -12, 0 }, "the curses")
            for _, tile in ipairs(lying("fire_field")) do
                item.delete(tile)
            end
        end
    end
    mobile.poison(bob, 0)
    try(ann, "arch_cure", place(2))
    expect.equal({ mobile.poison_level(bob), mobile.criminal(ann) }, { nil, false }, "his poison and her crime")

    try(ann, "magic_arrow", bob)
    assert(mobile.criminal(ann), "a spell aimed at the innocent is no crime")
end)

test("an area in a crowd takes the nearest, within a hook's budget", function()
    local ann, crowd, hurt = new_mage("Ann", 0), {}, 0
    for i = 1, 70 do
        crowd[i] = dummy("orc", 1 + i % 4, i % 5 - 2)
    end
    try(ann, "meteor_swarm", place(2))
    for _, orc in ipairs(crowd) do
        expect.between(wounds(orc), 0, 3, "a share of the damage")
        hurt = hurt + math.min(wounds(orc), 1)
    end
    expect.between(hurt, 59, 60, "those hurt")
end)

test("a field is not doubled, burns its caster, and ends though the shard was down", function()
    local ann = new_mage("Ann", 0)
    try(ann, "fire_field", place(1))
    try(ann, "fire_field", place(1))
    expect.equal(#lying("fire_field"), 5, "the tiles")
    sim.walk(ann, "East")
    assert(wounds(ann) > 0, "her own fire spares her")
    sim.walk(ann, "West")
    try(ann, "wall_of_stone", place(-2))
    try(ann, "earth_elemental")
    try(ann, "polymorph")
    sim.pick(ann, 1)

    local at = place(0)
    sim.restart(600)
    sim.advance(2)
    expect.equal(world.items_in_range(at.map, at.x, at.y, 5), {}, "what is left")
    expect.equal({ pet.followers(ann), mobile.is_disguised(ann) }, { 0, false }, "her followers and her disguise")
end)

test("Resisting Spells grows, and turns spells aside", function()
    local ann, bob = new_mage("Ann", 0), new_mage("Bob", 1)
    local resists = require("common.magery").resists
    for _ = 1, 40 do
        resists(ann, bob, 1)
    end
    assert(mobile.skill(bob, "resisting_spells").value > 0, "he has learnt nothing")

    mobile.set_skill(bob, "resisting_spells", 100)
    local resisted = 0
    for _ = 1, 400 do
        resisted = resisted + (resists(ann, bob, 3) and 1 or 0)
    end
    expect.between(resisted / 400, 0.25, 0.42, "the share resisted")
    try(ann, "flamestrike", bob)
    expect.between(wounds(bob), 8, 25, "the wound of a master")
end)

test("towns, regions and the travel rule bar spells", function()
    local ann, bob = new_mage("Ann", 0), new_mage("Bob", 1)
    local home, crypt = item.create_in(ann, "recall_rune"), item.create_in(ann, "recall_rune")
    local function refused(key, at, words)
        assert(not try(ann, key, at), key .. " was paid for")
        expect.heard(ann, words)
    end
    local function go(x, y, z)
        mobile.teleport(ann, x, y, world.standing_z("felucca", x, y, z))
        return mobile.location(ann)
    end
    try(ann, "mark", home)

    refused("fire_field", go(1339, 2001, 100), "in town")
    go(1276, 2055, 100)
    refused("teleport", { x = 1277, y = 2055 }, "Something here")
    ecs.add(crypt, "rune", go(5206, 4040, -40))
    refused("mark", home, "No rune can be marked")
    refused("gate_travel", home, "No gate can join")
    try(ann, "recall", home)
    expect.equal(mobile.location(ann), place(0), "her place")
    refused("recall", crypt, "Something there")

    put(ann, 3)
    try(ann, "magic_arrow", bob)
    try(ann, "recall", home)
    expect.equal(mobile.location(ann), place(3), "the aggressor's place")
end)

test("a servant needs room, casts for its master, and goes when it is released", function()
    local ann = new_mage("Ann", 0)
    local orc = dummy("orc", 5)
    try(ann, "summon_daemon")
    assert(not try(ann, "air_elemental"), "a second was paid for")
    expect.heard(ann, "too many followers")
    local daemon = summoned_by(ann)[1]
    pet.set_order(daemon, "kill", orc)
    sim.await(function() return spell.is_casting(daemon) end, 10)
    pet.release(ann, daemon)
    sim.await(function() return not npc.name(daemon) end, 3)
end)

test("a lich dispels what is sent against it, and carries a scroll", function()
    local ann = new_mage("Ann", -5)
    local lich, at = dummy("lich", 3), place(2)
    mobile.set_frozen(lich, false)
    local bear = spell.summon(ann, "black_bear", at.map, at.x, at.y, at.z, 600)
    mobile.set_stats(bear, { hits_max = 5000, hits = 5000 })
    pet.set_order(bear, "kill", lich)
    combat.attack(lich, bear)
    sim.await(function() return not npc.name(bear) end, 90)

    local scrolls = 0
    for _, serial in ipairs(item.contents(mobile.backpack(lich))) do
        scrolls = scrolls + (spell.of_scroll(serial) and 1 or 0)
    end
    expect.equal(scrolls, 1, "its scrolls")
end)

test("a mage sells all that a first spell takes", function()
    local ann, mage = sim.player("Ann"), sim.spawn("mage")
    mobile.set_skill(ann, "magery", 50)
    for _, ware in ipairs({ "spellbook", "Night Sight scroll", "spider's silk", "sulfurous ash", "recall rune" }) do
        sim.menu(ann, mage)
        sim.choose(ann, BUY)
        sim.buy(ann, ware)
    end
    sim.drop_on(ann, item.find(ann, "night_sight_scroll")[1], item.find(ann, "spellbook")[1])
    spell.cast(ann, "night_sight", ann)
    sim.advance(1)
    assert(mobile.has_night_sight(ann), "the spell did nothing")
end)

test("Telekinesis costs nothing on what it cannot use", function()
    local mage = new_mage("Tess", 0)
    local at = place(2)
    for template, why in pairs({ heal_potion = "in your backpack", tongs = "in your backpack", nails = "in your backpack", hay_sheaf = "can do nothing" }) do
        local thing, mana = item.create(template, at.map, at.x, at.y, at.z), mobile.stats(mage).mana
        assert(not try(mage, "telekinesis", thing), template .. " took reagents")
        expect.heard(mage, why)
        expect.equal(mobile.stats(mage).mana, mana, "the mana after " .. template)
    end
end)
