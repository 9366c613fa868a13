weaken = require("magery.stats").curse({ "strength" })
