-- The keeper of an inn or a tavern.
innkeeper = require("common.townsperson").hooks("innkeeper", {
    "I keep the beds dry and the ale wet. Say vendor buy, vendor sell or train.",
})
require("common.shop").add(innkeeper)
require("common.training").add(innkeeper)
