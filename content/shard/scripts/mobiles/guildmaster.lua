-- The head of a guild, who teaches its skills.
guildmaster = require("common.townsperson").hooks("guildmaster", {
    "I speak for my guild, and teach its skills. Say train, or join.",
})
require("common.guild").add(guildmaster)
require("common.training").add(guildmaster)
