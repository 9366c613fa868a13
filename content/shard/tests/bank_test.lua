local GOLD, OPEN_BANK = "0x0eed_gold_coin", 3006105

test("a new character has gold to bank, and the banker keeps count", function()
    local ann = sim.player("Ann")
    sim.spawn("banker")
    sim.say(ann, "deposit 600")
    expect.heard(ann, "deposited 600 gold")
    sim.advance(1) -- a banker attends to one request at a time
    sim.say(ann, "withdraw 700")
    expect.heard(ann, "not so much gold")
    sim.advance(1)
    sim.say(ann, "Kontostand", { SpeechKeywordType.Balance })
    expect.heard(ann, "balance is 600 gold")
end)

test("the banker's menu opens the bank box, until the player walks off", function()
    local ann = sim.player("Ann")
    sim.menu(ann, sim.spawn("banker"))
    sim.choose(ann, OPEN_BANK)
    assert(bank.is_open(ann), "the bank box is shut")
    sim.walk(ann, "South")
    assert(not bank.is_open(ann), "the bank box is still open")
end)

test("gold dropped on the banker is deposited", function()
    local ann = sim.player("Ann")
    sim.drop_on(ann, item.find(ann, GOLD)[1], sim.spawn("banker"), 250)
    expect.equal(bank.balance(ann), 250, "the balance")
end)
