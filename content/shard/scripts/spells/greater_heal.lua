greater_heal = require("magery.mending").heal(0.4, "1d10")
