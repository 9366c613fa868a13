-- A tool that some file of data/crafts lists: a double click opens that craft's gump.
local crafting = require("trades.crafting")
local work = require("trades.work")

craft_tool = {}

---@param tool integer
---@param user integer
---@return boolean
function craft_tool.on_use(tool, user)
    local refusal = work.refusal(user, tool) or not craft.of_tool(item.template(tool)) and "No craft is worked with that."
    if refusal then
        mobile.message(user, refusal)
    else
        crafting.open(user, tool, { group = 1, page = 1 })
    end
    return true
end
