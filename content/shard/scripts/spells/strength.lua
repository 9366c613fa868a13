strength = require("magery.stats").blessing({ "strength" })
