-- The keeper of the stable.
stablemaster = require("common.townsperson").hooks("stablemaster", {
    "I look after horses. They are better company than most.",
})
