-- A double click on a marked rune gives it another name.
local runes = require("magery.runes")

recall_rune = {}

local LONGEST_NAME = 40

---@param rune integer
---@param user integer
---@return boolean
function recall_rune.on_use(rune, user)
    if not ecs.has(rune, "rune") then
        mobile.message(user, "This rune is blank. The spell Mark binds it to where you stand.")
    elseif item.owner(rune) ~= user then
        mobile.message(user, "The rune must be in your backpack.")
    else
        mobile.message(user, "What is the place of this rune called?")
        prompt.ask(user, function(text)
            if text and #text > LONGEST_NAME then
                mobile.message(user, "That name is too long for a rune.")
            elseif text and item.owner(rune) == user and runes.name(rune, text) then
                mobile.message(user, "The rune has its new name.")
            else
                mobile.message(user, "The rune keeps its name.")
            end
        end)
    end
    return true
end
