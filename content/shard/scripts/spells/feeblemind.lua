feeblemind = require("magery.stats").curse({ "intelligence" })
