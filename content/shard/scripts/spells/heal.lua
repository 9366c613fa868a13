heal = require("magery.mending").heal(0.1, "1d5")
