-- Who may do what in a guild. The `guild` module itself asks nobody's rank.
local ranks = {}

local ORDER = { "recruit", "member", "officer", "leader" }
local LEVEL = { recruit = 1, member = 2, officer = 3, leader = 4 }

---The least rank for each deed.
local NEEDS = {
    belong = "recruit",
    invite = "member",
    manage = "officer", -- the titles, ranks and dismissal of those below
    treat = "officer", -- wars, peace and alliances
    govern = "leader", -- the name, the charter, handing over and disbanding
}

---@param player integer
---@param ours integer a guild
---@param deed string
---@return boolean
function ranks.may(player, ours, deed)
    local member = guild.member(player)
    return member ~= nil and member.guild == ours and LEVEL[member.rank] >= LEVEL[NEEDS[deed]]
end

---How many ranks a member stands above another of the same guild, or 0.
---@param player integer
---@param other integer
---@return integer
function ranks.above(player, other)
    local ours, theirs = guild.member(player), guild.member(other)
    return ours and theirs and ours.guild == theirs.guild and math.max(0, LEVEL[ours.rank] - LEVEL[theirs.rank]) or 0
end

---The rank so many steps from a member's own.
---@param player integer
---@param steps integer
---@return string?
function ranks.step(player, steps)
    local member = guild.member(player)
    return member and ORDER[LEVEL[member.rank] + steps]
end

return ranks
