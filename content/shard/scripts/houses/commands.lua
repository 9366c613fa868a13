-- The commands of houses.
local sign = require("houses.sign")

commands.register("house", { role = "player", help = "Opens the menu of the house that you stand in, as its sign does." }, function(call)
    local home = call.player and house.of(call.player)
    if not home then
        return call.reply("You are not in a house.")
    end
    sign.show(home, call.player)
end)

commands.register("crates", { role = "player", help = "Moves what is left of a house of yours into your bank box." }, function(call)
    if not (call.player and house.claim_crates(call.player)) then
        call.reply("No crates are waiting for you.")
    end
end)

commands.register("houses", { help = "Lists the houses of the account of a player whom you point at." }, function(call)
    local staff = call.player
    if not staff then
        return call.reply("It takes a cursor, which the console lacks.")
    end
    call.reply("Whose houses?")
    target.pick(staff, function(picked)
        if picked.kind ~= "object" then
            return
        end
        local owned = house.owned(picked.serial)
        mobile.message(staff, ("Houses: %d."):format(#owned))
        for _, home in ipairs(owned) do
            local info = house.info(home)
            mobile.message(staff, ("0x%X, %s: %d, %d, %d on map %d."):format(home, info.name, info.x, info.y, info.z, info.map))
        end
    end, { source = staff })
end)
