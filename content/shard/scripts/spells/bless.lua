local stats = require("magery.stats")

bless = stats.blessing(stats.ALL)
