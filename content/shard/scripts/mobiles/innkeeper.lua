-- The keeper of an inn or a tavern.
innkeeper = require("common.townsperson").hooks("innkeeper", {
    "I keep the beds dry and the ale wet.",
})
