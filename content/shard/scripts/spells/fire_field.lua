fire_field = require("magery.fields").spell({
    template = "fire_field",
    east_west = EffectGraphicType.FireFieldEastWest,
    north_south = EffectGraphicType.FireFieldNorthSouth,
    seconds = function(magery) return 4 + magery / 2 end,
})
