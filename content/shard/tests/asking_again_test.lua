-- What is ambiguous is asked again, and nothing is done meanwhile.

local function say(player, text)
    sim.advance(1) -- NPCs attend to one request at a time
    sim.say(player, text)
end

local function keeper(template)
    local made = sim.spawn(template, 3, 0)
    mobile.set_frozen(made, true)
    return made
end

test("a banker asks how much, unless the sum is plain", function()
    local ann = sim.player("Ann")
    keeper("banker")
    say(ann, "deposit 1,000")
    for _, text in ipairs({ "withdraw 1 000", "withdraw 1.000", "withdraw 1,00", "withdraw 1k", "withdraw 1 thousand", "withdraw 5 or 6",
        "withdraw all", "don't withdraw 5", "withdraw 0" }) do
        say(ann, text)
        expect.heard(ann, "How much")
        expect.equal(bank.balance(ann), 1000, "the balance after " .. text)
    end
    say(ann, "300")
    expect.heard(ann, "withdrawn 300 gold")
    say(ann, "300")
    say(ann, "withdraw")
    sim.advance(20)
    say(ann, "300")
    expect.equal(bank.balance(ann), 700, "the balance after numbers that answer nothing")
end)

test("a banker does one thing at a time", function()
    local ann = sim.player("Ann")
    keeper("banker")
    say(ann, "deposit 500")
    say(ann, "deposit 10 and withdraw 20")
    expect.heard(ann, "withdraw or deposit?")
    expect.equal(bank.balance(ann), 500)
    say(ann, "deposit")
    say(ann, "10 gold")
    expect.equal(bank.balance(ann), 510)
end)

test("a stablemaster hands out only the pet that is plainly meant", function()
    local ann = sim.player("Ann")
    keeper("stablemaster")
    for _, name in ipairs({ "Ash", "Ash Grey", "Birch" }) do
        local horse, at = sim.spawn("horse", 0, 1), mobile.location(ann)
        mobile.teleport(horse, at.x, at.y + 1, at.z) -- it may have strolled off
        mobile.set_name(horse, name)
        pet.tame(ann, horse)
        stable.stable(ann, horse)
    end
    for _, text in ipairs({ "claim dog", "claim horse", "claim ash and rex" }) do
        say(ann, text)
        expect.heard(ann, "Say Ash, Ash Grey or Birch, or all")
        expect.equal(#stable.pets(ann), 3, "the pets after " .. text)
    end
    say(ann, "ash grey")
    say(ann, "stable or claim")
    expect.heard(ann, "stable or claim?")
    say(ann, "I wish to claim Birch, please")
    expect.equal(stable.pets(ann), { { template = "horse", name = "Ash" } })
    say(ann, "claim my horse")
    expect.equal(stable.pets(ann), {})
end)

test("a smith asks whether to buy or sell, and which lesson", function()
    local ann, smith = sim.player("Ann"), keeper("blacksmith")
    mobile.set_skill(smith, SkillType.Swordsmanship, 90)
    say(ann, "vendor buy sell")
    expect.heard(ann, "buy or sell?")
    expect.equal(sim.shop(ann), nil)
    say(ann, "train swordsmanship and arms lore")
    expect.heard(ann, "arms lore or swordsmanship?")
    say(ann, "swordsmanship")
    expect.heard(ann, "300 gold")
end)
