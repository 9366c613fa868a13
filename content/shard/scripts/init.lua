-- Runs first, before the scripts in mobiles/ and items/.

require("common.ghost_guide")
require("tools.player")
require("tools.staff")

events.on("character_entered_world", function(character)
    mobile.message(character.serial, "Welcome, " .. character.name .. ". Say hello to the townsfolk, or ask their name or job.")
end)
