-- A creature that minds its own business.
animal = { on_think = require("common.behaviour").idle }
