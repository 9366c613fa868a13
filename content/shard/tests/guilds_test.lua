local guild_menu = require("guilds.menu")

local function open(player, ...)
    guild_menu.open(player)
    for _, label in ipairs({ ... }) do
        sim.press(player, label)
    end
end

local function founder(name, guild_name, abbreviation)
    local player = sim.player(name)
    item.give(player, "0x0eed_gold_coin", 1000)
    open(player)
    sim.press(player, "Found a guild", { text = { guild_name, abbreviation } })
    return player, guild.of(player)
end

local function shows(player, label)
    return table.concat(sim.gump(player).texts, "\n"):find(label, 1, true) ~= nil
end

test("a guild is founded, joined, run and handed on from its menu", function()
    local ann, watch = founder("Ann", "The Night Watch", "NW")
    local bob, cyd = sim.player("Bob"), sim.player("Cyd")
    expect.shown(ann, "The Night Watch [NW]")
    for typed, refusal in pairs({ ["<b>Bold</b>"] = "only Western letters", ["the night  watch"] = "Another guild", ["Staff"] = "may not pass for" }) do
        open(bob)
        sim.press(bob, "Found a guild", { text = { typed, "B" } })
        expect.heard(bob, refusal)
    end

    open(ann, "Invite")
    sim.target(ann, bob)
    expect.heard(bob, "The Night Watch invites you")
    expect.equal(guild.of(bob), nil)
    open(bob, "Invitation from The Night Watch", "Accept")
    expect.equal(guild.member(bob).rank, "recruit")
    assert(not shows(bob, "Invite") and not shows(bob, "Disband"), "a recruit has a leader's buttons")

    assert(guild.offer(watch, cyd, "membership"))
    open(cyd, "Invitation from The Night Watch", "Decline")
    expect.equal({ guild.offer(watch, cyd, "membership") }, { false, "That offer was declined or withdrawn, and cannot be made again so soon." })
    expect.equal({ guild.accept(watch, cyd, "membership") }, { false, "That offer no longer stands." })
    guild.add(watch, cyd)

    open(ann, "Members", "Bob, recruit (playing)", "Promote", "Promote")
    sim.press(ann, "Set the title", { text = { "Keeper" } })
    expect.equal({ guild.member(bob).rank, guild.member(bob).title, shows(ann, "Promote") }, { "officer", "Keeper", false })

    open(bob, "Members", "Cyd, recruit (playing)", "Dismiss")
    guild.set_rank(bob, "member")
    sim.press(bob, "Yes")
    expect.heard(bob, "You can no longer do that.")
    sim.logout(cyd)
    open(ann, "Members", "Cyd, recruit (seen today)", "Dismiss", "Yes")
    sim.login(cyd)
    expect.heard(cyd, "You have been dismissed from The Night Watch.")

    open(ann, "Resign", "Yes")
    expect.equal({ guild.info(watch).leader, guild.members(watch) }, { bob, { bob } })
    open(bob, "Disband", "Yes")
    expect.equal({ guild.list(), guild.find("NW") }, { {} })
end)

test("a war takes both sides, is lawful, outlasts a restart and ends", function()
    local ann, watch = founder("Ann", "Watch", "NW")
    local bob, thieves = founder("Bob", "Thieves", "TT")
    local cyd, dog = sim.player("Cyd"), sim.spawn("dog")
    guild.add(watch, cyd)
    pet.tame(bob, dog)
    open(ann, "Other guilds", "Thieves [TT]", "Declare war", "Yes")
    expect.equal(mobile.notoriety(bob, ann), "innocent")
    open(bob, "Offers (1)", "Offer of war from Watch", "Accept", "Yes")
    sim.restart(60)
    expect.equal({ mobile.notoriety(bob, ann), mobile.notoriety(dog, ann), mobile.notoriety(cyd, ann), mobile.notoriety(bob) }, { "enemy", "enemy", "ally", "innocent" })

    local sides = require("magery.sides")
    mobile.set_criminal(cyd, true)
    expect.equal({ sides.is_foe(ann, bob), sides.is_friend(ann, bob), sides.is_foe(ann, cyd) }, { true, false, false })

    combat.damage(bob, 1, ann)
    guild_menu = require("guilds.menu")
    for _, fighter in ipairs({ ann, bob }) do
        open(fighter, "Resign", "Yes")
        expect.heard(fighter, "heat of battle")
    end
    combat.damage(bob, 1000, ann)
    sim.advance(1)
    expect.equal({ mobile.is_dead(bob), mobile.notoriety(ann), guild.info(thieves).wars[1].deaths }, { true, "innocent", 1 })
    assert(not shows(bob, "murder"), "a death in war can be reported")

    open(ann, "Other guilds", "Thieves [TT]: at war, kills 1 to 0", "Offer peace")
    expect.equal(guild.standing(ann, bob), "enemy")
    open(bob, "Other guilds", "Watch [NW]: at war, kills 0 to 1", "Surrender", "Yes")
    expect.equal({ mobile.notoriety(dog, cyd), guild.offers(watch) }, { "innocent", {} })
end)

test("an alliance has a leading guild, and no wars within", function()
    local ann, a = founder("Ann", "Ash", "A")
    local bob, b = founder("Bob", "Birch", "B")
    local cyd, c = founder("Cyd", "Cedar", "C")
    local function agree(one, other, of)
        assert(guild.offer(one, other, of))
        assert(guild.offer(other, one, of))
    end
    open(ann, "Other guilds")
    sim.press(ann, "Find", { text = { "b" } })
    sim.press(ann, "Propose an alliance")
    sim.press(ann, "Yes")
    assert(guild.accept(a, b, "alliance"))
    expect.equal({ guild.offer(a, b, "war") }, { false, "Allies cannot be at war: leave the alliance first." })
    expect.equal({ guild.offer(b, c, "alliance") }, { false, "Only Ash, which leads the alliance, can take a guild into it." })
    agree(b, c, "war")
    expect.equal({ guild.offer(a, c, "alliance") }, { false, "Cedar and Birch are at war." })
    agree(b, c, "peace")
    agree(c, a, "alliance")
    expect.equal({ guild.info(c).alliance, mobile.notoriety(cyd, bob) }, { { a, b, c }, "ally" })

    record.delete(a)
    expect.equal({ guild.info(c).alliance, guild.of(ann) }, { { b, c } })
    open(bob, "Other guilds", "Cedar [C]: ally", "Expel", "Yes")
    expect.equal({ guild.info(b).alliance, mobile.notoriety(cyd, bob) }, { {}, "innocent" })
end)

test("the next in line takes over from a leader who stays away, and offers lapse", function()
    local ann, watch = founder("Ann", "Watch", "NW")
    local bob, cyd = sim.player("Bob"), sim.player("Cyd")
    guild.add(watch, bob)
    guild.offer(watch, cyd, "membership")
    sim.logout(ann)
    open(bob)
    assert(not shows(bob, "Take over"), "a leader is deposed at once")
    sim.restart(31 * 24 * 3600)
    guild_menu = require("guilds.menu")
    open(bob, "Take over", "Yes")
    expect.equal({ guild.member(bob).rank, guild.member(ann).rank, guild.offers(cyd) }, { "leader", "officer", {} })
end)
