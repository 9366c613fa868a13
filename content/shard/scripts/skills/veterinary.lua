veterinary = require("common.skill_use").advice("Double-click a bandage, and point at a creature that is hurt.")
