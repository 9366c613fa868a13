-- The Harvest Fair of data/schedule.toml. Each character gets one invitation a year.

harvest_fair = {}

local SECONDS_BETWEEN_GIFTS = 180 * 24 * 60 * 60

---@param id string
---@param name string
function harvest_fair.on_start(id, name)
    world.broadcast(name .. " has begun.")
end

---@param id string
---@param name string
function harvest_fair.on_end(id, name)
    world.broadcast(name .. " is over until next year.")
end

---@param id string
---@param name string
---@param player integer
function harvest_fair.on_login(id, name, player)
    if world.now() >= (mobile.get_prop(player, "harvest_fair.next_gift") or 0) and book.give(player, "fair_invitation") then
        mobile.set_prop(player, "harvest_fair.next_gift", world.now() + SECONDS_BETWEEN_GIFTS)
        mobile.message(player, name .. " is on. There is an invitation in your backpack.")
    end
end
