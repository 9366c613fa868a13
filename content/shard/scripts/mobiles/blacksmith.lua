-- The keeper of the smithy.
blacksmith = require("common.townsperson").hooks("blacksmith", {
    "I beat iron until it agrees with me. Say vendor buy, vendor sell or train.",
})
require("common.shop").add(blacksmith)
require("common.training").add(blacksmith)
