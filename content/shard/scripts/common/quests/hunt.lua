-- The kills that a quest counts, and the items that it has creatures drop.
local behaviour = require("common.behaviour")
local progress = require("common.quests.progress")

local hunt = {}

---How near a member of the killer's party must be to share in a kill.
local PARTY_RANGE = 18

---The killer, or a pet's master, and those of that player's party who are alive and near.
---@param death MobileDiedEvent
---@return integer[]
local function credited(death)
    local players = { death.player }
    for _, member in ipairs(death.player and party.members(death.player) or {}) do
        local tiles = behaviour.tiles_between(mobile.location(member), death)
        if member ~= death.player and tiles and tiles <= PARTY_RANGE and not mobile.is_dead(member) then
            players[#players + 1] = member
        end
    end
    return players
end

---@param quest Quest
---@param player integer
---@param name "kill"|"collect"
local function report(quest, player, name)
    local goals, met = progress.goals(quest, player)
    mobile.message(player, progress.describe(goals[name]) .. (met and ". " .. quest.title .. ": that is all you need." or ""))
end

---Calls fn for each player who shares in a creature's death, is on a step, and is short of its goal.
---@param quest Quest
---@param step QuestStep
---@param name "kill"|"collect"
---@param template string
---@param fn fun(player: integer, death: MobileDiedEvent)
local function on_death(quest, step, name, template, fn)
    events.on("mobile_died", function(death)
        for _, player in ipairs(credited(death)) do
            local goal = progress.step(quest, player) == step and progress.goals(quest, player)[name]
            if goal and goal.has < goal.needs then
                fn(player, death)
            end
        end
    end, { template = template })
end

---Listens for what a step asks.
---@param quest Quest
---@param step QuestStep
function hunt.watch(quest, step)
    local kill, collect = step.kill, step.collect
    if kill then
        on_death(quest, step, "kill", kill.template, function(player)
            progress.count_kill(quest, player)
            report(quest, player, "kill")
        end)
    end
    if collect then
        events.on("item_gained", function(gain)
            if progress.step(quest, gain.holder) == step then
                report(quest, gain.holder, "collect")
            end
        end, { template = collect.template })
    end
    if collect and collect.from then
        on_death(quest, step, "collect", collect.from, function(player, death)
            local found = death.corpse and item.create_in(death.corpse, collect.template)
            if found then
                mobile.message(player, "Search the corpse for the " .. item.name(found) .. ".")
            end
        end)
    end
end

return hunt
