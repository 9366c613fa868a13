-- Mining, lumberjacking and fishing. How much the land holds, and in which veins, is in data/harvest.toml.
local tiles = require("trades.tiles")
local work = require("trades.work")

local gathering = {}

---@alias Yield { item: string, name: string, skill: number } skill is the least that finds it

local SECONDS = 1.6
-- A try is hopeless so far under a yield's skill, and certain so far over it.
local HOPELESS, CERTAIN = 25, 75

---By resource. plain is the yield for a vein that is not listed, or that is beyond the worker's skill.
local TRADES = {
    ore = {
        skill = "mining", reach = 2, amount = 1, action = 11, sound = 0x125,
        plain = { item = "iron_ore", name = "iron ore", skill = 0 },
        veins = {
            dull_copper = { item = "dull_copper_ore", name = "dull copper ore", skill = 65 },
            shadow_iron = { item = "shadow_iron_ore", name = "shadow iron ore", skill = 70 },
            copper = { item = "copper_ore", name = "copper ore", skill = 75 },
            bronze = { item = "bronze_ore", name = "bronze ore", skill = 80 },
            gold = { item = "gold_ore", name = "gold ore", skill = 85 },
            agapite = { item = "agapite_ore", name = "agapite ore", skill = 90 },
            verite = { item = "verite_ore", name = "verite ore", skill = 95 },
            valorite = { item = "valorite_ore", name = "valorite ore", skill = 99 },
        },
        wrong = "There is nothing to mine there. Try a mountainside, a cave or a boulder.",
        empty = "The rock here has no ore left.",
        failed = "You break off nothing but rubble.",
        found = "You dig out some %s.",
    },
    wood = {
        skill = "lumberjacking", reach = 2, amount = 10, action = 13, sound = 0x13E,
        plain = { item = "log", name = "logs", skill = 0 },
        veins = {
            oak = { item = "oak_log", name = "oak logs", skill = 65 },
            ash = { item = "ash_log", name = "ash logs", skill = 80 },
            yew = { item = "yew_log", name = "yew logs", skill = 95 },
            heartwood = { item = "heartwood_log", name = "heartwood logs", skill = 100 },
            bloodwood = { item = "bloodwood_log", name = "bloodwood logs", skill = 100 },
            frostwood = { item = "frostwood_log", name = "frostwood logs", skill = 100 },
        },
        wrong = "That is no tree.",
        empty = "There is no wood left to cut here.",
        failed = "You hack off nothing but splinters.",
        found = "You cut some %s.",
    },
    fish = {
        skill = "fishing", reach = 4, amount = 1, action = 12, sound = 0x364,
        plain = { item = "fish", name = "fish", skill = 0 },
        veins = {},
        wrong = "You need water to fish in.",
        empty = "The fish have left this spot.",
        failed = "Nothing bites.",
        found = "You land a %s.",
    },
}

---@alias Gathering { resource: string, tool: integer, map: MapType, x: integer, y: integer }

---@param worker integer
---@param job Gathering
---@return string?
local function refusal(worker, job)
    local trade, at = TRADES[job.resource], mobile.location(worker)
    if mobile.is_mounted(worker) then
        return "You cannot do that from the saddle."
    elseif at.map ~= job.map or math.max(math.abs(at.x - job.x), math.abs(at.y - job.y)) > trade.reach then
        return "That is too far away."
    elseif (harvest.amount(job.resource, job.map, job.x, job.y) or 0) == 0 then
        return trade.empty
    end
end

---@param worker integer
---@param job Gathering
---@return string outcome
local function gather(worker, job)
    local trade = TRADES[job.resource]
    ---@type Yield
    local yield = trade.veins[harvest.vein(job.resource, job.map, job.x, job.y)] or trade.plain
    if mobile.skill(worker, trade.skill).value < yield.skill then
        yield = trade.plain
    end
    if not skill.check(worker, trade.skill, yield.skill / 2 - HOPELESS, yield.skill / 2 + CERTAIN) then
        return trade.failed
    end
    local refused = work.commit(worker, { { give = yield.item, amount = trade.amount, to = worker } }, job.tool)
    if not refused then
        harvest.take(job.resource, job.map, job.x, job.y)
    end
    return refused or trade.found:format(yield.name)
end

work.declare("gather", { "resource", "tool", "map", "x", "y" }, function(worker, job)
    mobile.message(worker, work.refusal(worker, job.tool) or refusal(worker, job) or gather(worker, job))
end)

---Sets to work on what a cursor picked, or says why not.
---@param worker integer
---@param tool integer
---@param resource string
---@param picked table
---@return string? refusal
function gathering.start(worker, tool, resource, picked)
    local trade, at = TRADES[resource], tiles.source(resource, picked)
    if not at then
        return trade.wrong
    end
    local job = { resource = resource, tool = tool, map = at.map, x = at.x, y = at.y }
    local refused = refusal(worker, job)
    if not refused then
        mobile.animate(worker, trade.action)
        world.play_sound(at.map, at.x, at.y, at.z, trade.sound)
        work.start(worker, "gather", SECONDS, job)
    end
    return refused
end

---The on_use of a tool that serves for one resource.
---@param resource string
---@param question string
---@return fun(tool: integer, worker: integer): boolean
function gathering.tool(resource, question)
    -- A mountain hides its own face, so only water has to be in sight.
    local options = { question = question, reach = TRADES[resource].reach, sight = resource == "fish" }
    return function(tool, worker)
        return work.aim(worker, tool, options, function(picked) return gathering.start(worker, tool, resource, picked) end)
    end
end

return gathering
