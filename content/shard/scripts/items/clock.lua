-- A double click tells the time of day where the reader stands.

clock = {}

---@param reader integer
---@return boolean
function clock.on_use(_, reader)
    local at = mobile.location(reader)
    local time = world.time(at.map, at.x)
    mobile.message(reader, ("It is %d:%02d."):format(time.hours, time.minutes))
    return true
end
