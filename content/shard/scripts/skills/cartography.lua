cartography = require("common.skill_use").advice("Double-click a mapmaker's pen to draw a map.")
