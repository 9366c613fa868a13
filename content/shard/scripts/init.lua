-- Runs first, before the scripts in mobiles/ and items/.

require("bosses.pale_abbot")
require("common.ghost_guide")
require("common.quests")
require("houses.commands")
require("houses.kinds")
require("houses.phrases")
require("houses.sign")
require("tools.player")
require("tools.staff")

if world.terrain() == "generated" then -- its people stand in the generated Britain
    require("quests.stolen_seals")
end

events.on("guild_requested", function(player)
    require("guilds.menu").open(player.serial)
end)

events.on("character_entered_world", function(character)
    mobile.message(character.serial, "Welcome, " .. character.name .. ". Say hello to the townsfolk, or ask their name or job.")
end)
