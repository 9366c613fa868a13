lockpicking = require("common.skill_use").advice("Double-click a lockpick, and point at a lock.")
