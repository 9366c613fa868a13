healing = require("common.skill_use").advice("Double-click a bandage, and point at whoever is hurt.")
