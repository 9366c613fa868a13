tinkering = require("common.skill_use").advice("Double-click tinker's tools to make things of metal and wood.")
