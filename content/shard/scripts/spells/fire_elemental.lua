fire_elemental = require("magery.summons").servant({ "summoned_fire_elemental" })
