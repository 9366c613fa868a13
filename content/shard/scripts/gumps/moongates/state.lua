-- The group that each player has selected. It lasts until they travel, press Close or log out.

local state = {}

---@type table<integer, string>
local selected = {}

---@param player integer
---@param group_id string? Nil forgets the selection.
function state.select(player, group_id)
    selected[player] = group_id
end

---The selected group, or else the first.
---@param player integer
---@param groups MoongateGroup[]
---@return MoongateGroup
function state.selected(player, groups)
    for _, group in ipairs(groups) do
        if group.id == selected[player] then
            return group
        end
    end
    return groups[1]
end

events.on("character_left_world", function(character)
    state.select(character.serial, nil)
end)

return state
