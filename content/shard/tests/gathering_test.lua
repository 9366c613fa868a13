-- The nearest item of a template to the start, with the player put beside it.
local function go_to(player, template)
    local here = mobile.location(player)
    for _, serial in ipairs(world.items_in_range(here.map, here.x, here.y, 32)) do
        if item.template(serial) == template then
            local at = item.location(serial)
            local spot = world.spot_beside(at.map, at.x, at.y, at.z)
            mobile.teleport(player, spot.x, spot.y, spot.z)
            return serial, at
        end
    end
    error("the town has no " .. template)
end

local function worker(skill, points)
    local ann = sim.player("Ann")
    mobile.set_stats(ann, { strength = 100 })
    mobile.set_skill(ann, skill, points, 150)
    return ann
end

-- Each puts the player at a source, and gives its place and what points the cursor at it.
local function at_item(template)
    return function(player)
        local serial, at = go_to(player, template)
        return at, function() sim.target(player, serial) end
    end
end

local function at_tree(player)
    local here = mobile.location(player)
    for _, at in ipairs(world.statics(here.map, here.x + 20, here.y, 12)) do
        if world.static_info(at.graphic).name:find("tree") then
            at.map = here.map
            mobile.teleport(player, at.x - 1, at.y, at.z)
            return at, function() sim.target_static(player, at.x, at.y) end
        end
    end
end

for _, case in ipairs({
    { resource = "ore", skill = "mining", tool = "pickaxe", go = at_item("ore_outcrop"), yield = "iron_ore", each = 1, empty = "no ore left" },
    { resource = "wood", skill = "lumberjacking", tool = "hatchet", go = at_tree, yield = "log", each = 10, empty = "no wood left" },
    { resource = "fish", skill = "fishing", tool = "fishing_pole", go = at_item("fish_pond"), yield = "fish", each = 1, empty = "fish have left" },
}) do
    test(case.skill .. " empties a bank, and wears the tool by as much", function()
        local ann = worker(case.skill, 55)
        local tool = item.give(ann, case.tool)
        local at, point = case.go(ann)
        local function left() return harvest.amount(case.resource, at.map, at.x, at.y) end
        while left() > 2 do
            harvest.take(case.resource, at.map, at.x, at.y)
        end
        item.set_prop(tool, "uses_remaining", 10)
        for _ = 1, 12 do
            if left() > 0 then
                sim.use(ann, tool)
                point()
                sim.advance(1.7)
            end
        end
        expect.equal(item.count(ann, case.yield), 2 * case.each, "the yield")
        expect.equal(item.get_prop(tool, "uses_remaining"), 8, "the tool's uses")
        sim.use(ann, tool)
        point()
        expect.heard(ann, case.empty)
    end)
end

test("a master finds the vein's own ore, and a beginner only iron", function()
    local ann = worker("mining", 100)
    local here, pick = mobile.location(ann), item.give(ann, "pickaxe")
    local x = here.x
    while harvest.vein("ore", here.map, x, here.y) ~= "dull_copper" do
        x = x + 8
    end
    local z = world.land(here.map, x, here.y).z
    local rock = item.create("ore_outcrop", here.map, x, here.y, z)
    mobile.teleport(ann, x + 1, here.y, z)
    for _, case in ipairs({ { 100, "dull_copper_ore" }, { 60, "iron_ore" } }) do
        mobile.set_skill(ann, "mining", case[1])
        for _ = 1, 8 do
            if item.count(ann, case[2]) == 0 then
                sim.use(ann, pick)
                sim.target(ann, rock)
                sim.advance(1.7)
            end
        end
        expect.equal(item.count(ann, case[2]), 1, case[2])
    end
end)

test("nothing is dug from a street, or by one who walks off, or into a full backpack", function()
    local ann = worker("mining", 150)
    local pick, here = item.give(ann, "pickaxe"), mobile.location(ann)
    sim.use(ann, pick)
    sim.target_ground(ann, here.x + 1, here.y)
    expect.heard(ann, "nothing to mine")

    local rock, at = go_to(ann, "ore_outcrop")
    local beside, held = mobile.location(ann), harvest.amount("ore", at.map, at.x, at.y)
    sim.use(ann, pick)
    sim.target(ann, rock)
    mobile.teleport(ann, here.x, here.y, here.z)
    sim.advance(2)
    expect.heard(ann, "too far away")

    mobile.teleport(ann, beside.x, beside.y, beside.z)
    repeat until not item.create_in(ann, "arrow", 1)
    sim.use(ann, pick)
    sim.target(ann, rock)
    sim.advance(2)
    expect.heard(ann, "no room")
    expect.equal(harvest.amount("ore", at.map, at.x, at.y), held, "the bank")
end)

test("each raw material is refined, at its station or by its tool", function()
    local ann = worker("mining", 100)
    local start = mobile.location(ann)
    for _, case in ipairs({
        { "iron_ore", "iron_ingot", 6, at = "forge" }, { "copper_ore", "copper_ingot", 6, at = "forge" },
        { "wool", "yarn", 3, at = "spinning_wheel" }, { "cotton", "thread", 3, at = "spinning_wheel" },
        { "yarn", "cloth", 18, at = "loom" }, { "thread", "cloth", 15, at = "loom" },
        { "oak_log", "oak_board", 3, tool = "hatchet" }, { "hides", "leather", 3, tool = "scissors" },
        { "bolt_of_cloth", "cloth", 150, tool = "scissors" }, { "cloth", "bandage", 3, tool = "scissors" },
        { "fish", "raw_fish_steak", 9, tool = "dagger" },
    }) do
        mobile.teleport(ann, start.x, start.y, start.z)
        local pile, had = item.create_in(ann, case[1], 3), item.count(ann, case[2])
        sim.use(ann, pile)
        expect.heard(ann, case.at and "must stand near" or "can be cut with")
        if case.at then
            go_to(ann, case.at)
            sim.use(ann, pile)
        else
            sim.use(ann, item.give(ann, case.tool))
            sim.target(ann, pile)
        end
        expect.equal(item.amount(pile), nil, "what is left of the " .. case[1])
        expect.equal(item.count(ann, case[2]) - had, case[3], case[2])
    end
end)

test("a corpse is carved once, and a sheep shorn once", function()
    local ann, cow, sheep = sim.player("Ann"), sim.spawn("cow", 1, 0), sim.spawn("sheep", 0, 1)
    local knife, at = item.give(ann, "skinning_knife"), mobile.location(cow)
    mobile.set_frozen(sheep, true)
    mobile.kill(cow)
    sim.advance(0.2)
    local corpse = world.items_in_range(at.map, at.x, at.y, 0)[1]
    for _, case in ipairs({ { corpse, "You carve" }, { corpse, "nothing of use" }, { sheep, "You shear" }, { sheep, "not grown back" } }) do
        sim.use(ann, knife)
        sim.target(ann, case[1])
        expect.heard(ann, case[2])
    end
    expect.equal({ item.count(corpse, "hides"), item.count(corpse, "raw_ribs"), item.count(ann, "wool") }, { 12, 8, 2 })
end)

test("a new player goes from a pickaxe to a sword that she made and sold", function()
    local ann = sim.player("Ann")
    local function trade(how, name)
        local at = mobile.location(ann)
        local smith = sim.spawn("blacksmith")
        mobile.teleport(smith, at.x, at.y, at.z)
        sim.say(ann, "vendor " .. how)
        sim[how](ann, name)
        mobile.kill(smith)
        sim.advance(1)
    end
    trade("buy", "pickaxe")
    trade("buy", "tongs")
    local start, pick, tongs = mobile.location(ann), item.find(ann, "pickaxe")[1], item.find(ann, "tongs")[1]
    local function visit(template)
        mobile.teleport(ann, start.x, start.y, start.z)
        return go_to(ann, template)
    end
    for _ = 1, 150 do
        if item.count(ann, "cutlass") > 0 then
            break
        elseif item.count(ann, "iron_ingot") >= 6 then
            visit("anvil")
            sim.use(ann, tongs)
            sim.press(ann, "cutlass")
        elseif item.count(ann, "iron_ore") > 0 then
            visit("forge")
            sim.use(ann, item.find(ann, "iron_ore")[1])
        else
            local rock = visit("ore_outcrop")
            sim.use(ann, pick)
            sim.target(ann, rock)
        end
        sim.advance(1.7)
    end
    local gold = item.count(ann, "0x0eed_gold_coin")
    trade("sell", "cutlass")
    expect.equal(item.count(ann, "0x0eed_gold_coin") - gold, 12, "what the smith paid")
end)
