-- A monster attacks the players that it sees.
monster = require("common.creature").hooks({ hostile = true })
