-- The keeper of the healer's house.
healer = require("common.townsperson").hooks("healer", {
    "I mend what the orcs leave of people.",
})
