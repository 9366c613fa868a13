churn = {}

---Fights the nearest mobile in sight to the death, and strolls when there is none.
---@param serial integer
function churn.on_think(serial)
    local foe = combat.target(serial) or npc.mobiles_in_sight(serial, 8, 1)[1]
    if not foe then
        npc.wander(serial)
        return
    end
    combat.attack(serial, foe)
    local where = mobile.location(foe)
    npc.walk_to(serial, where.x, where.y, where.z, 1, true)
end

---Shares a population among regions, each of which makes up its losses whenever it is examined.
---@param population integer
---@param each integer
---@param area { x1: integer, y1: integer, x2: integer, y2: integer }
function churn.open_regions(population, each, area)
    for first = 1, population, each do
        local max = math.min(each, population - first + 1)
        spawns.define({ id = "churn_" .. first, map = "felucca", areas = { area }, mobile_ids = { "churn" }, max = max, call = max })
    end
end
