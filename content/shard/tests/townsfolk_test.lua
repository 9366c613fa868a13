test("a player is welcomed", function()
    expect.heard(sim.player("Ann"), "Welcome, Ann.")
end)

test("townsfolk tell their names", function()
    local ann = sim.player("Ann")
    for _, template in ipairs({ "peasant", "guard", "healer", "innkeeper", "blacksmith", "provisioner", "stablemaster" }) do
        local person = sim.spawn(template)
        sim.say(ann, "What is thy name?")
        expect.heard(ann, "I am called " .. npc.name(person))
        npc.delete(person)
    end
end)

test("a crowd does not answer in chorus", function()
    local ann = sim.player("Ann")
    for east = 1, 4 do
        sim.spawn("peasant", east)
    end
    sim.say(ann, "name")
    expect.equal(#sim.heard(ann), 2, "the number of answers")
end)

test("the crier greets, and tells the news and the time", function()
    local ann = sim.player("Ann")
    sim.spawn("town_crier")
    sim.say(ann, "Hello")
    expect.heard(ann, "Hail, Ann")
    sim.say(ann, "Any news?")
    expect.heard(ann, "Hear ye!")
    sim.say(ann, "What time is it?")
    expect.heard(ann, "all is well")
end)

test("a guard with a home walks a round", function()
    local guard = sim.spawn("guard")
    local at = npc.location(guard)
    for key, value in pairs({ x1 = at.x - 1, y1 = at.y, x2 = at.x - 1, y2 = at.y }) do
        npc.set_prop(guard, "spawn." .. key, value)
    end
    sim.await(function() return npc.get_prop(guard, "guard.stop") end)
    local first = npc.get_prop(guard, "guard.stop")
    sim.await(function() return npc.get_prop(guard, "guard.stop") ~= first end, 50)
end)
