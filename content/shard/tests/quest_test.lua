local GOLD, TALK = "0x0eed_gold_coin", 3006146

local function beside(player, other)
    local at = mobile.location(other)
    mobile.teleport(player, at.x - 1, at.y, at.z)
end

local function greet(player, person)
    beside(player, person)
    sim.say(player, "hello")
end

local function journal(player)
    sim.say(player, ".quests")
end

local function cast()
    return sim.start_spawn("britain_watch_captain")[1], sim.start_spawn("britain_watch_scout")[1]
end

---A player who has been sent to the orcs' camp.
local function hunter(name, captain, scout)
    local player = sim.player(name)
    greet(player, captain)
    sim.press(player, "Accept")
    greet(player, scout)
    sim.press(player, "Close")
    return player
end

---Has an orc die by a killer's hand, and gives the seals on its corpse.
local function slay_orc(killer)
    local orc = sim.spawn("orc", 0, 6)
    local at = mobile.location(orc)
    mobile.kill(orc, killer)
    sim.advance(0.2)
    local seals = {}
    for _, corpse in ipairs(world.items_in_range(at.map, at.x, at.y, 2)) do
        for _, seal in ipairs(item.find(corpse, "town_seal")) do
            seals[#seals + 1] = seal
        end
    end
    return seals, at
end

local function loot(player, seals, at)
    mobile.teleport(player, at.x, at.y, at.z)
    for _, seal in ipairs(seals) do
        sim.use(player, item.container(seal))
        sim.drop_on(player, seal, mobile.backpack(player))
    end
end

local function clear_the_camp(player)
    for _ = 1, 3 do
        loot(player, slay_orc(player))
    end
end

test("a new player finds the quest, and plays it through a reload and a restart", function()
    local captain, scout = cast()
    local ann = sim.player("Ann")
    expect.heard(ann, "Captain Aldith, beside the Britain moongate")
    local gold = item.count(ann, GOLD)
    sim.walk(ann, "North", 2)
    sim.menu(ann, captain)
    sim.choose(ann, TALK)
    sim.press(ann, "Accept")
    journal(ann)
    expect.shown(ann, "Find Tobin")

    sim.reload()
    greet(ann, scout)
    expect.shown(ann, "take this sword")
    expect.equal(item.count(ann, "longsword"), 1, "her swords")
    loot(ann, slay_orc(ann))
    expect.heard(ann, "Seals recovered: 1 of 2")

    sim.restart(3600)
    journal(ann)
    expect.shown(ann, "Orcs slain: 1 of 3")
    expect.shown(ann, "Seals recovered: 1 of 2")
    loot(ann, slay_orc(ann))
    greet(ann, captain)
    expect.shown(ann, "Slay orcs")
    expect.equal(slay_orc(ann), {}, "the seals on a third orc")
    expect.heard(ann, "that is all you need")
    greet(ann, captain)
    expect.shown(ann, "Britain thanks thee")
    expect.equal({ item.count(ann, GOLD) - gold, item.count(ann, "watch_cloak"), item.count(ann, "town_seal") }, { 250, 1, 0 })

    sim.restart()
    expect.not_heard(ann, "Captain Aldith, beside")
    item.give(ann, "town_seal", 2)
    greet(ann, captain)
    greet(ann, scout)
    expect.equal(sim.gump(ann), nil, "a second offer")
    expect.equal({ item.count(ann, GOLD) - gold, item.count(ann, "longsword") }, { 250, 1 })
    journal(ann)
    expect.shown(ann, "Done")
end)

test("a full backpack delays the reward, and loses nothing", function()
    local captain, scout = cast()
    local ann = hunter("Ann", captain, scout)
    clear_the_camp(ann)
    item.take(ann, GOLD, item.count(ann, GOLD)) -- or the pay would join that pile
    while item.create_in(ann, "gold_ring") do end
    greet(ann, captain)
    expect.heard(ann, "Make room")
    expect.equal({ item.count(ann, "town_seal"), item.count(ann, GOLD), item.count(ann, "watch_cloak") }, { 2, 0, 0 })
    item.take(ann, "gold_ring")
    greet(ann, captain)
    expect.equal({ item.count(ann, "town_seal"), item.count(ann, GOLD), item.count(ann, "watch_cloak") }, { 0, 250, 1 })
end)

test("a kill counts for the party that is near, and for a pet's master", function()
    local captain, scout = cast()
    local ann, bob, cal, dee = hunter("Ann", captain, scout), hunter("Bob", captain, scout), hunter("Cal", captain, scout), hunter("Dee", captain, scout)
    party.add(ann, bob)
    party.add(ann, cal)
    for _, near in ipairs({ ann, bob, dee }) do
        beside(near, captain)
    end
    expect.equal(#slay_orc(ann), 2, "the seals for two")
    local dog = sim.spawn("dog")
    pet.tame(bob, dog)
    slay_orc(dog)
    for player, kills in pairs({ [ann] = 2, [bob] = 2, [cal] = 0, [dee] = 0 }) do
        journal(player)
        expect.shown(player, "Orcs slain: " .. kills .. " of 3")
    end
end)

test("nothing counts before its step, and a lost seal is found again", function()
    local captain, scout = cast()
    local ann = sim.player("Ann")
    greet(ann, scout)
    expect.equal(sim.gump(ann), nil, "what the scout shows a stranger")
    greet(ann, captain)
    sim.press(ann, "Not now")
    journal(ann)
    expect.shown(ann, "Not begun")
    greet(ann, captain)
    sim.press(ann, "Accept")
    expect.equal(slay_orc(ann), {})
    greet(ann, scout)
    clear_the_camp(ann)
    item.take(ann, "town_seal")
    greet(ann, captain)
    expect.shown(ann, "Slay orcs")
    loot(ann, slay_orc(ann))
    greet(ann, captain)
    expect.shown(ann, "Britain thanks thee")
end)
