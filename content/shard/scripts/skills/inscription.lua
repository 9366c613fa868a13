inscription = require("common.skill_use").advice("Double-click a scribe's pen to write scrolls.")
