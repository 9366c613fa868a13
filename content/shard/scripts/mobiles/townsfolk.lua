-- Anyone about town.
townsfolk = require("common.townsperson").hooks("townsfolk", {
    "A little of this and a little of that.",
    "I watch who comes through the moongate. Someone must.",
    "Whatever the season asks. Just now, resting my feet.",
})
