local magery = require("common.magery")

magic_arrow = { cast = magery.bolt("1d4+3", "fire") }
