-- A creature that minds its own business, and fights only when it must.
animal = require("common.creature").hooks()
