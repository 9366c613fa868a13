bowcraft_fletching = require("common.skill_use").advice("Double-click fletcher's tools to make bows and arrows.")
