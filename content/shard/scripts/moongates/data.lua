-- The public moongate network. A reload moves the gates to match.

local data = {}

---@return { id: string, name: string, destinations: table[] }[]
function data.load()
    local groups = {
        {
            id = "felucca",
            name = "Felucca",
            destinations = {
                { id = "moonglow", name = "Moonglow", map = "felucca", x = 4467, y = 1283, z = 5 },
                { id = "britain", name = "Britain", map = "felucca", x = 1336, y = 1997, z = 5 },
                { id = "jhelom", name = "Jhelom", map = "felucca", x = 1499, y = 3771, z = 5 },
                { id = "yew", name = "Yew", map = "felucca", x = 771, y = 752, z = 5 },
                { id = "minoc", name = "Minoc", map = "felucca", x = 2701, y = 692, z = 5 },
                { id = "trinsic", name = "Trinsic", map = "felucca", x = 1828, y = 2948, z = -20 },
                { id = "skara_brae", name = "Skara Brae", map = "felucca", x = 643, y = 2067, z = 5 },
                { id = "buccaneers_den", name = "Buccaneer's Den", map = "felucca", x = 2711, y = 2234, z = 0 },
            },
        },
        {
            id = "ilshenar",
            name = "Ilshenar",
            destinations = {
                { id = "compassion", name = "Compassion", map = "ilshenar", x = 1215, y = 467, z = -13 },
                { id = "honesty", name = "Honesty", map = "ilshenar", x = 722, y = 1366, z = -60 },
                { id = "honor", name = "Honor", map = "ilshenar", x = 744, y = 724, z = -28 },
                { id = "humility", name = "Humility", map = "ilshenar", x = 281, y = 1016, z = 0 },
                { id = "justice", name = "Justice", map = "ilshenar", x = 987, y = 1011, z = -32 },
                { id = "sacrifice", name = "Sacrifice", map = "ilshenar", x = 1174, y = 1286, z = -30 },
                { id = "spirituality", name = "Spirituality", map = "ilshenar", x = 1532, y = 1340, z = -3 },
                { id = "valor", name = "Valor", map = "ilshenar", x = 528, y = 216, z = -45 },
                { id = "chaos", name = "Chaos", map = "ilshenar", x = 1721, y = 218, z = 96 },
            },
        },
    }
    if world.terrain() == "client" then
        for _, group in ipairs(require("moongates.client_maps")) do
            groups[#groups + 1] = group
        end
    end
    return groups
end

return data
