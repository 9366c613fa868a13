magery = require("common.skill_use").advice("Double-click a spellbook or a scroll to cast a spell.")
