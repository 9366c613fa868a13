local BUY, SELL = 3006103, 3006104

local function gold(player)
    return item.amount(item.find(player, "0x0eed_gold_coin")[1])
end

for keeper, ware in pairs({ blacksmith = "longsword", bowyer = "bow", innkeeper = "cooked ribs", provisioner = "bandage" }) do
    test("the " .. keeper .. " sells by menu, and buys back at a loss", function()
        local ann, seller = sim.player("Ann"), sim.spawn(keeper)
        sim.menu(ann, seller)
        sim.choose(ann, BUY)
        sim.buy(ann, ware)
        expect.heard(ann, "I thank thee")
        local left = gold(ann)
        sim.menu(ann, seller)
        sim.choose(ann, SELL)
        sim.sell(ann, ware)
        expect.between(gold(ann), left + 1, 999, "Ann's gold")
    end)
end

test("the nearest vendor answers, unless another is named", function()
    local ann, near, far = sim.player("Ann"), sim.spawn("blacksmith", 1, 0), sim.spawn("bowyer", 5, 0)
    mobile.set_frozen(near, true)
    mobile.set_frozen(far, true)
    mobile.set_name(far, "Fletch")
    for _, case in ipairs({
        { near, "Vendor, buy!" }, { near, "buy" }, { near, "kaufen", { SpeechKeywordType.VendorBuy } },
        { far, "fletch buy" }, { nil, "where can I buy a horse?" },
    }) do
        sim.advance(1)
        sim.say(ann, case[2], case[3])
        expect.equal(sim.shop(ann), case[1], "who answers " .. case[2])
    end
end)

test("a shopkeeper still makes small talk", function()
    local ann = sim.player("Ann")
    sim.spawn("blacksmith")
    sim.say(ann, "job")
    expect.heard(ann, "I beat iron")
end)
