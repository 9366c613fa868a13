poison_field = require("magery.fields").spell({
    template = "poison_field",
    east_west = EffectGraphicType.PoisonFieldEastWest,
    north_south = EffectGraphicType.PoisonFieldNorthSouth,
    seconds = function(magery) return 3 + magery * 0.4 end,
})
