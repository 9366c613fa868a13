meteor_swarm = require("magery.damage").storm({ dice = "1d22+26", element = "fire", resisted = 0.5 })
