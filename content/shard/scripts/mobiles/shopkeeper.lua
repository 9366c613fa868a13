-- The keeper of any shop, who also teaches the skills of the trade.
shopkeeper = require("common.townsperson").hooks("shopkeeper", {
    "I buy and I sell. Say vendor buy or vendor sell.",
    alchemist = "I boil things down and bottle what is left. Say vendor buy.",
    armorer = "I put steel between thee and thy mistakes. Say vendor buy.",
    baker = "I am up before the birds, and the bread is why. Say vendor buy.",
    butcher = "I sell the inside of animals. Say vendor buy.",
    farmer = "I grow it, and the crows leave me some to sell. Say vendor buy.",
    fisherman = "I wait by the water, and sell what tires first. Say vendor buy.",
    jeweler = "Bring me what glitters in the dungeons, and say vendor sell.",
    mage = "I keep herbs, pearls and ash for those who know their use. Say vendor buy.",
    shipwright = "I build ships. Say vendor buy, and ask me the way to the docks.",
    tailor = "I can make thee look like someone. Say vendor buy.",
    tavern_keeper = "I pour, and I listen. Say vendor buy.",
    tinker = "If it ticks or turns, I made it. Say vendor buy.",
    weaponsmith = "Edge, point or weight: I sell all three. Say vendor buy.",
})
require("common.shop").add(shopkeeper)
require("common.training").add(shopkeeper)
require("boats.shipwright").add(shopkeeper)
