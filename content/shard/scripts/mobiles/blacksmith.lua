-- The keeper of the smithy.
blacksmith = require("common.townsperson").hooks("blacksmith", {
    "I beat iron until it agrees with me.",
})
