-- The groups that join the network on a client's maps, where the other facets have towns.

return {
    {
        id = "trammel",
        name = "Trammel",
        destinations = {
            { id = "moonglow", name = "Moonglow", map = "trammel", x = 4467, y = 1283, z = 5 },
            { id = "britain", name = "Britain", map = "trammel", x = 1336, y = 1997, z = 5 },
            { id = "jhelom", name = "Jhelom", map = "trammel", x = 1499, y = 3771, z = 5 },
            { id = "yew", name = "Yew", map = "trammel", x = 771, y = 752, z = 5 },
            { id = "minoc", name = "Minoc", map = "trammel", x = 2701, y = 692, z = 5 },
            { id = "trinsic", name = "Trinsic", map = "trammel", x = 1828, y = 2948, z = -20 },
            { id = "skara_brae", name = "Skara Brae", map = "trammel", x = 643, y = 2067, z = 5 },
            { id = "new_haven", name = "New Haven", map = "trammel", x = 3450, y = 2677, z = 25 },
        },
    },
    {
        id = "malas",
        name = "Malas",
        destinations = {
            { id = "luna", name = "Luna", map = "malas", x = 1015, y = 527, z = -65 },
            { id = "umbra", name = "Umbra", map = "malas", x = 1997, y = 1386, z = -85 },
        },
    },
    {
        id = "tokuno",
        name = "Tokuno",
        destinations = {
            { id = "isamu_jima", name = "Isamu-Jima", map = "tokuno", x = 1169, y = 998, z = 41 },
            { id = "makoto_jima", name = "Makoto-Jima", map = "tokuno", x = 802, y = 1204, z = 25 },
            { id = "homare_jima", name = "Homare-Jima", map = "tokuno", x = 270, y = 628, z = 15 },
        },
    },
    {
        id = "termur",
        name = "Ter Mur",
        destinations = {
            { id = "royal_city", name = "Royal City", map = "termur", x = 850, y = 3525, z = -38 },
        },
    },
}
