blacksmithy = require("common.skill_use").advice("Double-click tongs or a smith's hammer, near an anvil and a forge.")
