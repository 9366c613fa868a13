chain_lightning = require("magery.damage").storm({ dice = "1d22+26", element = "energy", resisted = 0.5, lightning = true })
