tailoring = require("common.skill_use").advice("Double-click a sewing kit to make clothes.")
