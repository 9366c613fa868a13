mining = require("common.skill_use").advice("Double-click a pickaxe or a shovel, and point at rock.")
