-- A pickaxe or a shovel.

digging_tool = { on_use = require("trades.gathering").tool("ore", "Where do you want to dig?") }
