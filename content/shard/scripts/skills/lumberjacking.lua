lumberjacking = require("common.skill_use").advice("Double-click an axe, and point at a tree.")
