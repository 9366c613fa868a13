camping = require("common.skill_use").advice("Double-click kindling to light a fire, and then a bedroll to rest by it.")
