agility = require("magery.stats").blessing({ "dexterity" })
