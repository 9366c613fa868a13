-- A sword in the hand cuts as a knife does. In the backpack a double click draws it, as it does any weapon.
local cut = require("trades.cutting").tool("blade")

sword = {}

---@param serial integer
---@param user integer
---@return boolean
function sword.on_use(serial, user)
    return not item.container(serial) and cut(serial, user)
end
