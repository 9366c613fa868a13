clumsy = require("magery.stats").curse({ "dexterity" })
