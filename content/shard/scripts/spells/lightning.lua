lightning = require("magery.damage").bolt({ dice = "1d9+11", element = "energy", lightning = true })
