-- Tells how clever someone is. It also adds to the damage of spells.

evaluating_intelligence = require("common.skills.appraisal").skill({
    skill = "evaluating_intelligence",
    pool = "mana",
    stats = { { key = "intelligence", words = { "witless", "dull", "fairly bright", "bright", "very bright", "brilliant" } } },
})
