blade_spirits = require("magery.summons").spirit("blade_spirit")
