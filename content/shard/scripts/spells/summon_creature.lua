summon_creature = require("magery.summons").servant({
    "summoned_black_bear", "summoned_grizzly_bear", "summoned_polar_bear", "summoned_timber_wolf",
    "summoned_panther", "summoned_gorilla", "summoned_walrus", "summoned_eagle",
})
