-- Fells trees, splits logs, and does what a blade does.

axe = { on_use = require("trades.cutting").tool("axe") }
