-- A double click casts a line.

fishing_pole = { on_use = require("trades.gathering").tool("fish", "Where do you want to fish?") }
