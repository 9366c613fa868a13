-- Tells how strong and how nimble someone is. It also adds to blows and to bandages.

anatomy = require("common.skills.appraisal").skill({
    skill = "anatomy",
    pool = "stamina",
    stats = {
        { key = "strength", words = { "feeble", "weak", "fairly strong", "strong", "very strong", "mighty" } },
        { key = "dexterity", words = { "clumsy", "slow", "fairly nimble", "nimble", "very nimble", "quick as a cat" } },
    },
})
