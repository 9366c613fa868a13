-- The keeper of the bowyer's shop.
bowyer = require("common.townsperson").hooks("bowyer", {
    "I bend yew and feather arrows. Say vendor buy, vendor sell or train.",
})
require("common.shop").add(bowyer)
require("common.training").add(bowyer)
