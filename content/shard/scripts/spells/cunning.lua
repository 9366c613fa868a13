cunning = require("magery.stats").blessing({ "intelligence" })
