notice = {}

function notice.read(player)
    mobile.message(player, "Noted.")
end
