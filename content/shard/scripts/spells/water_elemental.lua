water_elemental = require("magery.summons").servant({ "summoned_water_elemental" })
