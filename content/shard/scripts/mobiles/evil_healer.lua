-- A healer who raises anyone, murderers too.
evil_healer = require("common.healing").hooks("evil_healer", "I raise the dead, and ask no questions.", function() end)
