-- A statuette that is ridden. The engine says why not.

ethereal_mount = {}

---@param serial integer
---@param user integer
---@return boolean
function ethereal_mount.on_use(serial, user)
    mount.ride_ethereal(user, serial)
    return true
end
