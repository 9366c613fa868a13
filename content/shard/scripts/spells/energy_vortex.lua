energy_vortex = require("magery.summons").spirit("energy_vortex")
