summon_daemon = require("magery.summons").servant({ "summoned_daemon" })
