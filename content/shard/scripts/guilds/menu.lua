-- What the paperdoll's Guild button opens.
local diplomacy = require("guilds.diplomacy")
local members = require("guilds.members")
local ranks = require("guilds.ranks")
local screen = require("guilds.screen")

local guild_menu = {}

local NAME_MAX, ABBREVIATION_MAX, CHARTER_MAX = 30, 4, 200
local CLOSE = { label = "Close", run = function() end }

---@param typed { name: string?, abbreviation: string? }
---@return PanelField[]
local function name_fields(typed)
    return {
        { label = "Name", bind = "name", max_length = NAME_MAX, text = typed.name },
        { label = "Abbreviation", bind = "abbreviation", max_length = ABBREVIATION_MAX, text = typed.abbreviation },
    }
end

---@param player integer
---@param offer table as guild.offers gives it
---@param back function
local function show_invitation(player, offer, back)
    local info = guild.info(offer.from)
    screen.show(player, {
        title = screen.name(offer.from) .. " invites you",
        lines = {
            "Its members and enemies may lawfully attack you.",
            info and ("Members: %d. Wars: %d."):format(info.size, #info.wars),
        },
        paragraph = info and info.charter ~= "" and info.charter or nil,
        buttons = {
            { label = "Accept", after = back, run = function() return guild.accept(offer.from, player, "membership") end },
            { label = "Decline", after = back, run = function() return guild.cancel(offer.from, player, "membership") end },
            { label = "Back", run = back },
        },
    })
end

---@param player integer
---@param typed table<string, string> what was in the fields, if the name has been refused
local function show_outsider(player, typed)
    local function again(answer) guild_menu.open(player, answer) end
    local function row(offer)
        return { label = "Invitation from " .. offer.name, on_click = function() show_invitation(player, offer, again) end }
    end
    screen.show(player, {
        title = "You are in no guild",
        lines = { ("Be invited to one, or found your own for %d gold."):format(world.rule("guilds.founding_gold")) },
        fields = name_fields(typed),
        list = { entries = guild.offers(player), row = row },
        buttons = {
            { label = "Found a guild", after = again, run = function(answer) return guild.found(player, answer.name or "", answer.abbreviation or "") end },
            CLOSE,
        },
    })
end

---@param player integer
---@param ours integer
---@param back function
local function show_settings(player, ours, back)
    local info, governs = guild.info(ours), screen.needs(player, ours, "govern")
    local fields = name_fields(info)
    table.insert(fields, { label = "Charter", bind = "charter", max_length = CHARTER_MAX, text = info.charter })
    local function save(answer)
        local saved, refusal = guild.set_charter(ours, answer.charter or "")
        if saved and (answer.name ~= info.name or answer.abbreviation ~= info.abbreviation) then
            return guild.rename(ours, answer.name or "", answer.abbreviation or "")
        end
        return saved, refusal
    end
    screen.show(player, { title = "Name and charter", fields = fields, buttons = {
        { label = "Save", allowed = governs, run = save, after = back },
        { label = "Back", run = back },
    } })
end

---Whether the leader has been away so long that this player, who is next in line, may take over.
---@param player integer
---@param ours integer
---@return boolean
local function may_take_over(player, ours)
    local info = guild.info(ours)
    return info ~= nil and info.heir == player and guild.member(info.leader).absent
end

---@param player integer
---@param typed table<string, string>?
function guild_menu.open(player, typed)
    local ours = guild.of(player)
    if not ours then
        return show_outsider(player, typed or {})
    end
    local info, member = guild.info(ours), guild.member(player)
    local belongs, governs = screen.needs(player, ours, "belong"), screen.needs(player, ours, "govern")
    local function again() guild_menu.open(player) end
    local parting = info.size == 1 and "You are its last member, so the guild will end."
        or ranks.may(player, ours, "govern") and guild.member(info.heir).name .. " will lead the guild."
        or "You will have to be invited again."
    screen.show(player, {
        title = screen.name(ours),
        lines = {
            ("Led by %s. Your rank: %s."):format(guild.member(info.leader).name, member.rank),
            ("Members: %d. Allies: %d. Wars: %d."):format(info.size, math.max(0, #info.alliance - 1), #info.wars),
            "Chat with \\ to the guild, and | to the alliance.",
        },
        paragraph = info.charter ~= "" and info.charter or nil,
        buttons = {
            { label = "Members", run = function() members.show(player, ours, again) end },
            { label = "Invite", allowed = screen.needs(player, ours, "invite"), run = function() members.invite(player, ours) end },
            { label = "Other guilds", run = function() diplomacy.show(player, ours, again) end },
            { label = ("Offers (%d)"):format(#guild.offers(ours)), run = function() diplomacy.show_offers(player, ours, again) end },
            { label = "Name and charter", allowed = governs, run = function() show_settings(player, ours, again) end },
            { label = "Take over", after = again, confirm = "The leader has long been away, and will be an officer.",
                allowed = function() return may_take_over(player, ours) end,
                run = function() return guild.set_rank(player, "leader") end },
            { label = "Resign", allowed = belongs, confirm = parting, after = again, run = function() return screen.leave(player, guild.resign) end },
            { label = "Disband", allowed = governs, confirm = "The guild will end for all its members.", after = again, run = function() return guild.disband(ours) end },
            CLOSE,
        },
    })
end

return guild_menu
