-- Lets one NPC offer several services, such as a shop, lessons and a stable, each written apart.
local service = {}

---Any of an NPC's hooks. Except for on_context_menu, each returns true if it dealt with the matter.
---@class Service
---@field on_context_menu? fun(serial: integer, player: integer): table[]?
---@field on_context_menu_select? fun(serial: integer, player: integer, id: string): boolean?
---@field on_speech? fun(serial: integer, speaker: integer, text: string, keywords: integer[], type: integer): boolean?
---@field on_drag_drop? fun(serial: integer, giver: integer, given: integer): boolean?

---Adds a service to a script's hooks. Its menu entries follow those that the script has so far. It is
---asked first about a choice, speech or a dropped item, and what it leaves goes to the earlier hooks.
---A hook that the script assigns afterwards replaces them all, so add that as a service too.
---@param hooks table
---@param added Service
---@return table hooks
function service.add(hooks, added)
    for _, name in ipairs({ "on_context_menu_select", "on_speech", "on_drag_drop" }) do
        local earlier, own = hooks[name], added[name]
        if own then
            hooks[name] = function(...)
                return own(...) or earlier and earlier(...)
            end
        end
    end
    local earlier, own = hooks.on_context_menu, added.on_context_menu
    if own then
        function hooks.on_context_menu(serial, player)
            local entries = {}
            for _, list in ipairs({ earlier and earlier(serial, player) or {}, own(serial, player) or {} }) do
                for _, entry in ipairs(list) do
                    entries[#entries + 1] = entry
                end
            end
            return entries
        end
    end
    return hooks
end

---Whether the client marked the speech with a keyword.
---@param keywords integer[]
---@param wanted SpeechKeywordType
---@return boolean
function service.has_keyword(keywords, wanted)
    for _, keyword in ipairs(keywords) do
        if keyword == wanted then
            return true
        end
    end
    return false
end

return service
