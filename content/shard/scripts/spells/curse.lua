local stats = require("magery.stats")

curse = stats.curse(stats.ALL)
