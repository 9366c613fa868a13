energy_bolt = require("magery.damage").bolt({ dice = "1d18+23", element = "energy" })
