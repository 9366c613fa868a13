local MOST = 100

mana_drain = require("magery.damage").drain(function(_, mana)
    return math.min(mana, math.random(MOST))
end)
