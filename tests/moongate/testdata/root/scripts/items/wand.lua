wand = {}

function wand.on_use(serial, user)
    item.delete(serial)
    target.pick(user, function(pick)
        mobile.message(user, "Picked: " .. (pick.reason or pick.kind))
    end)
    return true
end
