local DETAILS, RESOURCE = 6000, 100 -- the gump's buttons, before the first of each list

local function crafter(skill, points, tool, stations)
    local ann = sim.player("Ann")
    local at = mobile.location(ann)
    mobile.set_stats(ann, { strength = 100, intelligence = 100, mana_max = 100, mana = 100 })
    mobile.set_skill(ann, skill, points, math.max(points, 100))
    for i, station in ipairs(stations or {}) do
        item.create(station, at.map, at.x + 2, at.y + i - 1, at.z)
    end
    return ann, item.give(ann, tool)
end

local function smith(points)
    return crafter("blacksmithy", points, "tongs", { "anvil", "forge" })
end

local function make(player, button)
    sim.press(player, button)
    sim.advance(1.3)
end

for _, case in ipairs({
    { "blacksmithing", "smith_hammer", "Plate", "plate gorget", "plate_gorget", { iron_ingot = 12 }, stations = { "anvil", "forge" } },
    { "tinkering", "tinker_tools", "Jewellery", "gold ring", "gold_ring", { iron_ingot = 2, ruby = 1 } },
    { "tailoring", "sewing_kit", "Footwear", "boots", "boots", { leather = 8 } },
    { "carpentry", "saw", "Containers", "wooden box", "wooden_box", { board = 10 } },
    { "cooking", "skillet", "Roasting", "bowl of stew", "stew", { raw_bird = 1, carrot = 1, onion = 1 }, stations = { "oven" }, makes = 4 },
    { "alchemy", "mortar_and_pestle", "Curing", "cure potion", "cure_potion", { garlic = 3, bottle = 1 } },
    { "fletching", "fletcher_tools", "Ammunition", "arrow", "arrow", { shaft = 10, feather = 10 }, makes = 10 },
    { "cartography", "mapmakers_pen", "Maps", "city map", "city_map", { blank_map = 1 } },
    { "inscription", "scribes_pen", "First circle", "Heal scroll", "heal_scroll", { blank_scroll = 1, garlic = 1, ginseng = 1, spiders_silk = 1 }, book = true },
}) do
    local id, tool_id, group, name, product, resources = table.unpack(case)
    test(id .. " makes its " .. name .. " of just its resources", function()
        local ann, tool = crafter(craft.get(id).skill, 100, tool_id, case.stations)
        local had = item.count(ann, product)
        sim.use(ann, tool)
        sim.press(ann, group)
        sim.press(ann, name)
        expect.shown(ann, "Not enough")
        for template, amount in pairs(resources) do
            item.give(ann, template, amount)
        end
        if case.book then
            sim.press(ann, name)
            expect.shown(ann, "in your spellbook")
            item.give(ann, "full_spellbook")
        end
        make(ann, name)
        expect.shown(ann, "You make the " .. name)
        expect.equal(item.count(ann, product) - had, case.makes or 1, product)
        for template in pairs(resources) do
            expect.equal(item.count(ann, template), 0, template)
        end
        assert(not case.book or mobile.stats(ann).mana < 100, "the scroll took no mana")
    end)
end

test("every recipe can be made, and its details shown", function()
    local making, recipes, window = require("trades.making"), require("trades.recipes"), require("trades.window")
    local ann, tool = crafter("alchemy", 100, "tongs", { "anvil", "forge", "oven" })
    local tools, actions = {}, { repair = function() end }
    for _, id in ipairs({ "tongs", "tinker_tools", "sewing_kit", "saw", "skillet", "mortar_and_pestle", "fletcher_tools", "mapmakers_pen", "scribes_pen" }) do
        tools[craft.of_tool(id)] = item.give(ann, id)
    end
    item.give(ann, "full_spellbook")
    for _, id in ipairs(craft.list()) do
        tool = tools[id]
        for _, recipe in pairs(recipes.craft(id).by_key) do
            for _, needed in ipairs({ recipe.craft, table.unpack(recipe.skills) }) do
                mobile.set_skill(ann, needed.skill, 150, 150)
            end
            for _, ingredient in ipairs(recipe.resources) do
                assert(item.transfer({ { give = recipes.templates(ann, ingredient)[1], amount = ingredient.amount, to = ann } }))
            end
            mobile.set_stats(ann, { mana = 100 })
            item.set_prop(tool, "uses_remaining", 9)
            window(ann, tool, { group = 1, page = 1, details = recipe }, nil, actions)
            local outcome = making.refusal(ann, tool, recipe) or making.attempt(ann, tool, recipe)
            assert(outcome:find("You make"), recipe.name .. ": " .. outcome)
            local made = item.find(ann, recipe.item)
            item.consume(made[#made], recipe.amount)
            sim.advance(0.05)
        end
    end
end)

test("a smith needs skill, an anvil and a forge, to the end of the work", function()
    local ann, tongs = smith(10)
    item.give(ann, "iron_ingot", 20)
    sim.use(ann, tongs)
    sim.press(ann, "Make last")
    expect.shown(ann, "not made anything yet")
    sim.press(ann, "longsword")
    expect.shown(ann, "takes 25 points of blacksmithy")
    sim.press(ann, DETAILS + 2)
    expect.shown(ann, "Success 60%")
    expect.shown(ann, "6 ingots (you have 20)")
    sim.press(ann, "Make now")
    sim.walk(ann, "West", 2)
    sim.advance(1.3)
    expect.shown(ann, "near an anvil and a forge")
    expect.equal(item.count(ann, "iron_ingot"), 20)
end)

test("a grandmaster's work in a chosen metal has its colour, and some of it her mark", function()
    local ann, tongs = smith(60)
    item.give(ann, "valorite_ingot", 200)
    item.set_prop(tongs, "uses_remaining", 100)
    sim.use(ann, tongs)
    sim.press(ann, RESOURCE + 1)
    sim.press(ann, "valorite")
    sim.press(ann, "cutlass")
    expect.shown(ann, "Working valorite takes 99 points")
    mobile.set_skill(ann, "blacksmithy", 100)
    make(ann, "cutlass")
    for _ = 2, 15 do
        make(ann, "Make last")
    end
    local marked = 0
    for _, sword in ipairs(item.find(ann, "cutlass")) do
        expect.equal({ item.name(sword), item.hue(sword) }, { "valorite cutlass", 0x8AB })
        if item.get_prop(sword, "quality") then
            marked = marked + 1
            expect.equal({ item.get_prop(sword, "quality"), item.get_prop(sword, "crafter_id"), item.get_prop(sword, "crafter_name") }, { 2, ann, "Ann" })
        end
    end
    expect.between(marked, 1, 14, "the exceptional ones")
    expect.equal(item.count(ann, "valorite_ingot"), 200 - 15 * 6)
end)

test("a tool breaks at its last use, even in the hand, and a full backpack costs nothing", function()
    local ann, hammer = crafter("blacksmithy", 100, "smith_hammer", { "anvil", "forge" })
    item.give(ann, "iron_ingot", 20)
    item.set_prop(hammer, "uses_remaining", 1)
    for _, dagger in ipairs(item.find(ann, "dagger")) do
        item.move_into(dagger, ann)
    end
    assert(item.equip(hammer, ann))
    repeat until not item.create_in(ann, "arrow", 1)
    sim.use(ann, hammer)
    make(ann, "cutlass")
    expect.shown(ann, "no room")
    expect.equal(item.count(ann, "iron_ingot"), 20)
    item.take(ann, "arrow", 2)
    make(ann, "Make last")
    expect.heard(ann, "worn out your smith hammer")
    expect.equal({ item.count(ann, "cutlass"), item.template(hammer), sim.gump(ann) }, { 1 })
end)

test("a map shows the land about its maker", function()
    local ann, pen = crafter("cartography", 100, "mapmakers_pen")
    item.give(ann, "blank_map")
    sim.use(ann, pen)
    make(ann, "local map")
    local chart, at = item.find(ann, "local_map")[1], mobile.location(ann)
    expect.equal({ item.get_prop(chart, "map.x1"), item.get_prop(chart, "map.y2") }, { at.x - 64, at.y + 64 })
end)

test("a smith mends a sword at some cost to it, and leaves a bow to the fletcher", function()
    local ann, tongs = smith(100)
    local sword, bow = item.give(ann, "longsword"), item.give(ann, "bow")
    item.set_durability(sword, 5, 40)
    item.set_durability(bow, 5, 40)
    sim.use(ann, tongs)
    for _, case in ipairs({ { bow, "not mended by blacksmithing" }, { tongs, "does not wear" }, { sword, "You repair it" }, { sword, "needs no repair" } }) do
        sim.press(ann, "Repair")
        sim.target(ann, case[1])
        expect.shown(ann, case[2])
    end
    expect.equal(item.durability(sword), { hits = 39, max = 39 })
end)

-- Each attempt is one use of the tool, and costs what a success or a failure does. Whatever else happens, the books must balance.
for _, case in ipairs({
    { seed = 20240611, craft = "blacksmithing", points = 10, tool = "tongs", name = "cutlass", product = "cutlass", costs = { { "iron_ingot", 6, 3 } } },
    { seed = 77003, craft = "tailoring", points = 38, tool = "sewing_kit", group = "Footwear", name = "boots", product = "boots", costs = { { "leather", 8, 4 } } },
    { seed = 918273645, craft = "alchemy", points = 35, tool = "mortar_and_pestle", group = "Curing", name = "cure potion", product = "cure_potion",
        costs = { { "garlic", 3, 1 }, { "bottle", 1, 0 } } },
}) do
    test("no death, logout, reload, restart or moving of resources makes or loses anything in " .. case.craft, function()
        local STOCK, USES, ROUNDS = 150, 500, 14
        local trade, seed = craft.get(case.craft).skill, case.seed
        local ann, tool = crafter(trade, case.points, case.tool, { "anvil", "forge" })
        local at, had = mobile.location(ann), item.count(ann, case.product)
        for _, cost in ipairs(case.costs) do
            item.give(ann, cost[1], STOCK - item.count(ann, cost[1]))
        end
        item.set_prop(tool, "uses_remaining", USES)
        local function draw(n)
            seed = seed * 16807 % 2147483647
            return seed % n + 1
        end
        local function any_stack()
            return item.find(ann, case.costs[draw(#case.costs)][1])[1]
        end
        local function underfoot()
            return ipairs(world.items_in_range(at.map, at.x, at.y, 0))
        end
        local interruptions = {
            function() sim.reload() end,
            function() sim.restart(draw(3) - 1) end,
            function()
                sim.logout(ann)
                sim.advance(draw(4) / 2)
                sim.login(ann)
            end,
            function()
                mobile.kill(ann)
                sim.advance(draw(4) / 2)
                for _, serial in underfoot() do
                    if item.corpse(serial) then
                        mobile.resurrect(serial)
                    end
                end
            end,
            function() sim.drop(ann, any_stack()) end,
            function()
                local stack = any_stack()
                sim.drop(ann, stack, math.max(1, item.amount(stack) - draw(8)))
            end,
            function() sim.drop_on(ann, any_stack(), item.give(ann, "bag"), draw(STOCK)) end,
        }
        local attempts, made, refused = 0, 0, 0
        for round = 1, ROUNDS do
            mobile.set_skill(ann, trade, case.points)
            sim.use(ann, tool)
            if round == 1 and case.group then
                sim.press(ann, case.group)
            end
            sim.press(ann, round == 1 and case.name or "Make last")
            if round > 1 then
                sim.advance(draw(11) / 10)
                -- Each comes once, and then only those that are quick.
                local interrupt = interruptions[round - 1] or interruptions[2 + draw(#interruptions - 2)]
                interrupt()
            end
            sim.advance(1.3)
            for _, serial in underfoot() do
                if not item.corpse(serial) then
                    assert(item.transfer({ { move = serial, to = ann } }))
                    refused = refused + (USES - item.get_prop(tool, "uses_remaining") == attempts and 1 or 0)
                end
            end
            local before = attempts
            attempts, made = USES - item.get_prop(tool, "uses_remaining"), item.count(ann, case.product) - had
            expect.between(attempts - before, 0, 1, "the attempts of round " .. round)
            for _, cost in ipairs(case.costs) do
                local template, success, failure = table.unpack(cost)
                expect.equal(item.count(ann, template), STOCK - success * made - failure * (attempts - made), template .. " after round " .. round)
            end
        end
        expect.between(made, 1, attempts - 1, "the successes")
        expect.between(refused, 1, ROUNDS, "the jobs whose resources had gone")
    end)
end
