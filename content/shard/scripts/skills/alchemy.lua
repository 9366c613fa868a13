alchemy = require("common.skill_use").advice("Double-click a mortar and pestle to make potions.")
