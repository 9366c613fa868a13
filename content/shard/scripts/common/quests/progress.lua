-- How far each player is in each quest. It is kept in records, and so outlasts a reload and a restart.
local progress = {}

ecs.declare("quest_progress", { step = { type = "integer", default = 1 }, kills = "integer", done = "boolean" })

---@param quest Quest
---@return string
local function kind_of(quest)
    return "quest." .. quest.id
end

---@param quest Quest
---@param player integer
---@return integer? record
local function find(quest, player)
    return record.find(kind_of(quest), player)
end

---@param quest Quest
---@param player integer
---@return boolean
function progress.has_begun(quest, player)
    return find(quest, player) ~= nil
end

---@param quest Quest
---@param player integer
---@return boolean
function progress.is_done(quest, player)
    local kept = find(quest, player)
    return kept ~= nil and ecs.get(kept, "quest_progress", "done")
end

---The step that the player is on: the last one, if the quest has lost the steps after it.
---@param quest Quest
---@param player integer
---@return QuestStep? step nil unless the quest is under way
---@return integer kills
function progress.step(quest, player)
    local kept = find(quest, player)
    local state = kept and ecs.get(kept, "quest_progress")
    if not state or state.done then
        return nil, 0
    end
    return quest.steps[math.min(state.step, #quest.steps)], state.kills
end

---@param quest Quest
---@param player integer
---@return boolean begun false if it had begun already
function progress.begin(quest, player)
    local kept = record.create(kind_of(quest), player)
    return kept ~= nil and ecs.add(kept, "quest_progress")
end

---@param quest Quest
---@param player integer
function progress.count_kill(quest, player)
    local kept = find(quest, player)
    ecs.set(kept, "quest_progress", { kills = ecs.get(kept, "quest_progress", "kills") + 1 })
end

---@param quest Quest
---@param player integer
function progress.advance(quest, player)
    local kept = find(quest, player)
    local step = ecs.get(kept, "quest_progress", "step")
    ecs.set(kept, "quest_progress", { step = step + 1, kills = 0, done = step >= #quest.steps })
end

---@param quest Quest
---@param player integer
function progress.forget(quest, player)
    local kept = find(quest, player)
    if kept then
        record.delete(kept)
    end
end

---@class QuestGoal
---@field label string
---@field has integer
---@field needs integer

---What the player's step asks for. Items count only while they are in the backpack.
---@param quest Quest
---@param player integer
---@return { kill: QuestGoal?, collect: QuestGoal? } goals
---@return boolean met
function progress.goals(quest, player)
    local step, kills = progress.step(quest, player)
    local goals, met = {}, true
    for _, name in ipairs({ "kill", "collect" }) do
        local wanted = step and step[name]
        if wanted then
            local has = name == "kill" and kills or item.count(player, wanted.template)
            goals[name] = { label = wanted.label, has = math.min(has, wanted.count), needs = wanted.count }
            met = met and has >= wanted.count
        end
    end
    return goals, met
end

---@param goal QuestGoal
---@return string
function progress.describe(goal)
    return ("%s: %d of %d"):format(goal.label, goal.has, goal.needs)
end

return progress
