-- A new character's first quest, which begins a few steps from where one starts.
local quests = require("common.quests")

local stolen_seals = quests.define({
    id = "stolen_seals",
    title = "The Stolen Seals",
    giver = "watch_captain",
    rumour = "Captain Aldith, beside the Britain moongate, has work for a newcomer. Walk up and say hello.",
    offer = "Orcs fell on our courier and took the town's seals, and I cannot spare a guard. "
        .. "Tobin, my scout, keeps watch at the end of the south street. Wilt thou go to him? I pay in gold.",
    steps = {
        {
            task = "Find Tobin the scout at the end of Britain's south street, and say hello.",
            talk = "watch_scout",
            reply = "The captain sent thee? Then take this sword, put it in thy hand, and keep these potions close. "
                .. "The camp is south-east of here, some fifty paces. Fight them one at a time, and search the dead.",
            gives = { { template = "longsword" }, { template = "lesser_heal_potion", count = 3 } },
        },
        {
            task = "Slay orcs at their camp, fifty paces south-east of Tobin, and take the seals from their corpses. "
                .. "Bring them to Captain Aldith, beside the Britain moongate.",
            kill = { template = "orc", count = 3, label = "Orcs slain" },
            collect = { template = "town_seal", count = 2, from = "orc", label = "Seals recovered" },
            talk = "watch_captain",
            reply = "Both seals, and three orcs the fewer! Here is thy pay, and a cloak of the watch. Britain thanks thee.",
            gives = { { template = "0x0eed_gold_coin", count = 250 }, { template = "watch_cloak" } },
        },
    },
})

return stolen_seals
