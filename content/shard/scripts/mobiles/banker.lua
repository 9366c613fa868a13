-- The keeper of the bank.
banker = require("common.townsperson").hooks("banker", {
    "I count other people's gold, and then I count it again.",
})
