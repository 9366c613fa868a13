-- The other guilds: alliances, wars, and the offers that lead to them.
local ranks = require("guilds.ranks")
local screen = require("guilds.screen")

local diplomacy = {}

local NAME_MAX = 30
---So that the list stays within a hook's budget. The rest are found by name.
local LISTED_MAX = 1000
local WARNINGS = {
    alliance = "Allies share a chat, and it is no crime for them to attack or loot each other.",
    war = "Once both guilds agree, their members may attack and loot each other anywhere, and no guard will help.",
}
local PROPOSALS = { alliance = "Propose an alliance", war = "Declare war", peace = "Offer peace" }

---How a guild stands with each other that it has to do with.
---@param info table as guild.info gives it
---@return table<integer, string>
local function relations(info)
    local found = {}
    for i, ally in ipairs(info.alliance) do
        found[ally] = i == 1 and "leads the alliance" or "ally"
    end
    for _, war in ipairs(info.wars) do
        found[war.enemy] = ("at war, kills %d to %d"):format(war.kills, war.deaths)
    end
    return found
end

---The buttons that answer or withdraw an offer.
---@param ours integer
---@param offer table as guild.offers gives it
---@return GuildButton[]
local function answers(ours, offer)
    local function cancel() return guild.cancel(offer.from, offer.to, offer.of) end
    if offer.from == ours then
        return { { label = "Withdraw", run = cancel } }
    end
    return {
        { label = "Accept", confirm = WARNINGS[offer.of], run = function() return guild.accept(offer.from, offer.to, offer.of) end },
        { label = "Decline", run = cancel },
    }
end

---Shows a window whose buttons take a deed's rank and lead back, with one more that only leads back.
---@param player integer
---@param spec Panel|table
---@param allowed fun(): boolean
---@param back function
local function show_choices(player, spec, allowed, back)
    for _, button in ipairs(spec.buttons) do
        button.allowed, button.after = button.allowed or allowed, back
    end
    table.insert(spec.buttons, { label = "Back", run = back })
    screen.show(player, spec)
end

---@param player integer
---@param ours integer
---@param theirs integer
---@param back function
local function show_guild(player, ours, theirs, back)
    local us, them = guild.info(ours), guild.info(theirs)
    if not us or not them then
        return back()
    end
    local function proposal(of)
        return { label = PROPOSALS[of], confirm = WARNINGS[of], run = function()
            local made, refusal = guild.offer(ours, theirs, of)
            if made then
                guild.message(ours, ("%s offers %s to %s."):format(mobile.name(player), of, them.name))
            end
            return made, refusal
        end }
    end
    local function may_expel()
        return ranks.may(player, ours, "treat") and guild.info(theirs) ~= nil and guild.info(theirs).alliance[1] == ours
    end
    local relation, buttons = relations(us)[theirs], {}
    if ours == theirs then
        relation = "your own guild"
    elseif not relation then
        buttons = { proposal("alliance"), proposal("war") }
    elseif them.alliance[1] and them.alliance[1] == us.alliance[1] then
        buttons = { { label = "Expel", allowed = may_expel, confirm = them.name .. " will leave the alliance.", run = function() return guild.leave_alliance(theirs) end } }
    else
        buttons = { proposal("peace"), { label = "Surrender", confirm = "The war ends at once.", run = function() return guild.surrender(ours, theirs) end } }
    end
    local leader = them.leader and guild.member(them.leader).name or "nobody"
    show_choices(player, {
        title = screen.name(theirs),
        lines = { ("Led by %s. Members: %d."):format(leader, them.size), "Standing: " .. (relation or "neutral") },
        paragraph = them.charter ~= "" and them.charter or nil,
        buttons = buttons,
    }, screen.needs(player, ours, "treat"), back)
end

---Lists the offers that await an answer, the guild's own invitations too.
---@param player integer
---@param ours integer
---@param back function
function diplomacy.show_offers(player, ours, back)
    if not ranks.may(player, ours, "belong") then
        return back()
    end
    local function again() diplomacy.show_offers(player, ours, back) end
    local function row(offer)
        local label = ("Offer of %s %s %s"):format(offer.of, offer.from == ours and "to" or "from", offer.name)
        local allowed = screen.needs(player, ours, offer.of == "membership" and "manage" or "treat")
        return { label = label, on_click = function() show_choices(player, { title = label, buttons = answers(ours, offer) }, allowed, again) end }
    end
    local offers = guild.offers(ours)
    screen.show(player, {
        title = "Offers",
        lines = { #offers == 0 and "None awaits an answer." or nil },
        list = { entries = offers, row = row },
        buttons = { { label = "Back", run = back } },
    })
end

---Lists the other guilds: allies and enemies first.
---@param player integer
---@param ours integer
---@param back function
function diplomacy.show(player, ours, back)
    if not ranks.may(player, ours, "belong") then
        return back()
    end
    local function again() diplomacy.show(player, ours, back) end
    local related, all, entries = relations(guild.info(ours)), guild.list(), {}
    for other in pairs(related) do
        entries[#entries + 1] = other ~= ours and other or nil
    end
    table.sort(entries)
    for i = 1, math.min(#all, LISTED_MAX) do
        entries[#entries + 1] = all[i] ~= ours and not related[all[i]] and all[i] or nil
    end
    local function row(other)
        local label = screen.name(other) .. (related[other] and ": " .. related[other] or "")
        return { label = label, on_click = function() show_guild(player, ours, other, again) end }
    end
    local function find(answer)
        local found = guild.find(answer.name or "")
        if not found then
            mobile.message(player, "No guild has that name or abbreviation.")
            return again()
        end
        show_guild(player, ours, found, again)
    end
    screen.show(player, {
        title = "Other guilds",
        fields = { { label = "Name", bind = "name", max_length = NAME_MAX } },
        list = { entries = entries, row = row },
        buttons = {
            { label = "Find", run = find },
            { label = "Leave the alliance", after = again, confirm = "Your allies will be strangers again.",
                allowed = function() return related[ours] and ranks.may(player, ours, "treat") end,
                run = function() return guild.leave_alliance(ours) end },
            { label = "Back", run = back },
        },
    })
end

return diplomacy
