magic_arrow = require("magery.damage").bolt({ dice = "1d4+3", element = "fire" })
