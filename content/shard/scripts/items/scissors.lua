-- They cut hides and cloth, and shear sheep.

scissors = { on_use = require("trades.cutting").tool("scissors") }
