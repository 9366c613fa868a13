local WILDS = 60 -- tiles east of the start, outside the town
local row -- tiles south of the start, of a stretch of open ground there

local function is_open(start, south)
    for east = WILDS - 17, WILDS + 8 do
        if not world.standing_z(start.map, start.x + east, start.y + south, 100) then
            return false
        end
    end
    return true
end

local function traveller()
    local ann = sim.player("Ann")
    local at = mobile.location(ann)
    row = 0
    while not is_open(at, row) do
        row = row + 1
    end
    mobile.teleport(ann, at.x + WILDS, at.y + row, world.standing_z(at.map, at.x + WILDS, at.y + row, 100))
    return ann
end

local function gap(a, b)
    local at = mobile.location(b)
    return npc.distance_to(a, at.x, at.y)
end

local function hurt(serial)
    local stats = mobile.stats(serial)
    return stats.hits < stats.hits_max
end

test("an orc jeers, then attacks", function()
    local ann = traveller()
    local foe = sim.spawn("orc", WILDS + 6, row)
    sim.await(function() return #sim.heard(ann) > 0 and gap(foe, ann) == 2 end)
    expect.equal(combat.target(foe), nil, "its target")
    sim.await(function() return hurt(ann) end)
end)

test("a new character with a sword beats an orc, and finds gold on it", function()
    local ann = traveller()
    local foe = sim.spawn("orc", WILDS + 1, row)
    item.move_into(combat.weapon(ann).item, ann)
    assert(item.equip(item.give(ann, "longsword"), ann))
    local last
    sim.await(function()
        if not npc.name(foe) then
            return true
        end
        last = npc.location(foe)
        if gap(foe, ann) > 1 then
            mobile.teleport(ann, last.x, last.y, last.z)
        end
        combat.attack(ann, foe)
    end, 150)
    assert(not mobile.is_dead(ann), "the orc won")
    assert(item.find(world.items_in_range(last.map, last.x, last.y, 1)[1], "0x0eed_gold_coin")[1], "no gold")
end)

test("a monster runs under its flee_at, and one with -1 stands", function()
    local ann = traveller()
    local coward, dead = sim.spawn("lizardman", WILDS + 1, row), sim.spawn("zombie", WILDS - 1, row)
    for _, foe in ipairs({ coward, dead }) do
        combat.damage(foe, mobile.stats(foe).hits - 2, ann)
    end
    sim.advance(3)
    expect.between(gap(coward, ann), 4, 10, "the coward's distance")
    expect.equal(gap(dead, ann), 1, "the zombie's distance")
end)

test("a monster led too far gives up and goes home", function()
    local ann = traveller()
    local foe = sim.spawn("lizardman", WILDS + 6, row)
    local home = npc.location(foe)
    for key, value in pairs({ x1 = home.x - 2, x2 = home.x + 2, y1 = home.y - 2, y2 = home.y + 2 }) do
        npc.set_prop(foe, "spawn." .. key, value)
    end
    sim.await(function() return gap(foe, ann) == 1 end)
    assert(sim.walk(ann, "West", 16))
    sim.await(function() return not combat.target(foe) end, 2)
    sim.await(function() return npc.distance_to(foe, home.x, home.y) <= 2 end, 15)
end)

test("a monster takes no prey in town", function()
    local ann, foe = sim.player("Ann"), sim.spawn("ettin", 2, 0)
    sim.advance(10)
    assert(not combat.target(foe) and not hurt(ann), "it attacked")
end)

test("an archer shoots from where it stands", function()
    local ann = traveller()
    local archer = sim.spawn("orc_archer", WILDS + 6, row)
    sim.await(function() return hurt(ann) end)
    expect.between(gap(archer, ann), 5, 8, "its distance")
end)

test("a caster keeps to its circles, and pays in mana", function()
    local ann = traveller()
    local mage = sim.spawn("orc_mage", WILDS + 6, row)
    mobile.set_stats(ann, { hits_max = 5000, hits = 5000 })
    local casts = 0
    events.on("spell_cast", function(cast)
        expect.between(cast.circle, 1, 3, "the circle of " .. cast.spell)
        casts = casts + 1
    end)
    sim.advance(60)
    expect.between(casts, 6, 11, "the spells cast")
    assert(hurt(ann) and mobile.stats(mage).mana < mobile.stats(mage).mana_max)
end)
