fireball = require("magery.damage").bolt({ dice = "1d7+9", element = "fire" })
