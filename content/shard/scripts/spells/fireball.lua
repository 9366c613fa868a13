local magery = require("common.magery")

fireball = { cast = magery.bolt("1d7+9", "fire") }
