midwinter = {}

function midwinter.on_start(_, name)
    world.broadcast(name .. " begins.")
end

function midwinter.on_end(_, name)
    world.broadcast(name .. " is over.")
end

function midwinter.on_login(_, name, player)
    mobile.message(player, "It is " .. name .. ".")
end
