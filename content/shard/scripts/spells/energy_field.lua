energy_field = require("magery.fields").spell({
    template = "energy_field",
    east_west = EffectGraphicType.EnergyFieldEastWest,
    north_south = EffectGraphicType.EnergyFieldNorthSouth,
    solid = true,
    seconds = function(magery) return 2 + magery * 0.28 end,
})
