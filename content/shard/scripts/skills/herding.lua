herding = require("common.skill_use").advice("Double-click a shepherd's crook in your hand, and point at an animal.")
