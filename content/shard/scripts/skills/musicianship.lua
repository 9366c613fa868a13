musicianship = require("common.skill_use").advice("Double-click an instrument to play it.")
