flamestrike = require("magery.damage").bolt({ dice = "1d22+26", element = "fire", resisted = 0.6 })
