air_elemental = require("magery.summons").servant({ "summoned_air_elemental" })
