cooking = require("common.skill_use").advice("Double-click a skillet or a rolling pin to cook.")
