carpentry = require("common.skill_use").advice("Double-click a saw to work wood.")
