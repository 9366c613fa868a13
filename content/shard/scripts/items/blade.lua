-- A knife: it carves corpses, shears sheep and cuts up fish.

blade = { on_use = require("trades.cutting").tool("blade") }
