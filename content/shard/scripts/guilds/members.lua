-- The list of a guild's members, each one's page, and invitations.
local ranks = require("guilds.ranks")
local screen = require("guilds.screen")

local members = {}

local TITLE_MAX, DAY = 20, 24 * 3600

---@param member table as guild.member gives it
---@return string
local function presence(member)
    local days = math.floor((world.now() - member.seen_at) / DAY)
    return member.online and "playing" or days == 0 and "seen today" or ("away %d d"):format(days)
end

---@param player integer
---@param ours integer
---@param other integer
---@param back function
local function show_member(player, ours, other, back)
    local member = guild.member(other)
    if not member or member.guild ~= ours then
        mobile.message(player, "They are no longer in the guild.")
        return back()
    end
    local function again() show_member(player, ours, other, back) end
    local function outranks(by) return ranks.may(player, ours, "manage") and ranks.above(player, other) >= by end
    local function may_title() return outranks(other == player and 0 or 1) end
    screen.show(player, {
        title = member.name,
        lines = { ("Rank: %s (%s)"):format(member.rank, presence(member)), not may_title() and "Title: " .. member.title or nil },
        fields = may_title() and { { label = "Title", bind = "title", max_length = TITLE_MAX, text = member.title } } or nil,
        buttons = {
            { label = "Set the title", allowed = may_title, after = again, run = function(answer) return guild.set_title(other, answer.title or "") end },
            { label = "Promote", after = again,
                allowed = function() return outranks(2) end,
                run = function() return guild.set_rank(other, ranks.step(other, 1)) end },
            { label = "Demote", after = again,
                allowed = function() return outranks(1) and ranks.step(other, -1) ~= nil end,
                run = function() return guild.set_rank(other, ranks.step(other, -1)) end },
            { label = "Dismiss", after = back, confirm = member.name .. " will have to be invited again.",
                allowed = function() return outranks(1) end,
                run = function() return screen.leave(other, guild.dismiss) end },
            { label = "Make leader", after = again, confirm = member.name .. " will lead the guild, and you will be an officer.",
                allowed = function() return ranks.may(player, ours, "govern") and outranks(1) end,
                run = function() return guild.set_rank(other, "leader") end },
            { label = "Back", run = back },
        },
    })
end

---@param player integer
---@param ours integer
---@param back function
function members.show(player, ours, back)
    if not ranks.may(player, ours, "belong") then
        return back()
    end
    local function again() members.show(player, ours, back) end
    local function row(other)
        local member = guild.member(other)
        return {
            label = member and ("%s, %s (%s)"):format(member.name, member.rank, presence(member)) or "One who has left",
            on_click = function() show_member(player, ours, other, again) end,
        }
    end
    screen.show(player, { title = "Members", list = { entries = guild.members(ours), row = row }, buttons = { { label = "Back", run = back } } })
end

---Gives the player a cursor, to point at whom the guild invites.
---@param player integer
---@param ours integer
function members.invite(player, ours)
    mobile.message(player, "Whom do you invite?")
    target.pick(player, function(picked)
        if picked.kind == "object" and ranks.may(player, ours, "invite") then
            local _, refusal = guild.offer(ours, picked.serial, "membership")
            mobile.message(player, refusal or ("You have invited %s."):format(mobile.name(picked.serial)))
        end
    end, { source = false })
end

return members
