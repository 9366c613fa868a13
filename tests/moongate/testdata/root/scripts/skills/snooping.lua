snooping = {}

function snooping.on_snoop(user)
    mobile.message(user, "You peek.")
end
