hiding = {}

function hiding.on_use(user)
    mobile.set_hidden(user, true)
    return 10
end
