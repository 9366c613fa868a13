-- For a tool or a material to which no script gives a use: a double click says so.

unused = {}

---@param serial integer
---@param user integer
---@return boolean
function unused.on_use(serial, user)
    mobile.message(user, ("Using the %s does nothing on this shard yet."):format(item.name(serial)))
    return true
end
