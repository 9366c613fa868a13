earth_elemental = require("magery.summons").servant({ "summoned_earth_elemental" })
