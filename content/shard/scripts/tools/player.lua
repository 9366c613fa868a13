-- Actions that every player has.

---@param id string
---@param label string
---@param animation integer
---@param words string
---@return table definition
local function emote(id, label, animation, words)
    return {
        id = id,
        label = label,
        group = "Emotes",
        icon = "person",
        order = 20,
        on_select = function(context)
            mobile.animate(context.player, animation)
            return mobile.emote(context.player, words)
        end,
    }
end

menu.register_self({
    emote("player_bow", "Bow", HumanAnimationType.Bow, "*bows*"),
    emote("player_salute", "Salute", HumanAnimationType.Salute, "*salutes*"),
})

menu.register({
    id = "player_serial",
    label = "Show serial",
    description = "Tells you the number that names it, for a report to the staff.",
    group = "Information",
    icon = "info",
    order = 10,
    types = { "player", "mount" },
    allow_self = true,
    distance = 18,
    on_select = function(context)
        local target = context.target
        local template = target.record and " (" .. target.record .. ")" or ""
        return mobile.message(context.player, ("%s: 0x%08X%s"):format(mobile.name(target.serial), target.serial, template))
    end,
})
