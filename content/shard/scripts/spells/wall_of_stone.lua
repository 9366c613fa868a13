wall_of_stone = require("magery.fields").spell({
    template = "magic_wall",
    east_west = 0x82,
    north_south = 0x82,
    solid = true,
    reach = 1,
    seconds = function() return 10 end,
})
