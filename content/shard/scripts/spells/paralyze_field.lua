paralyze_field = require("magery.fields").spell({
    template = "paralysis_field",
    east_west = EffectGraphicType.ParalysisFieldEastWest,
    north_south = EffectGraphicType.ParalysisFieldNorthSouth,
    seconds = function(magery) return 3 + magery / 3 end,
})
