fishing = require("common.skill_use").advice("Double-click a fishing pole, and point at water.")
