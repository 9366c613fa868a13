-- What gathering and making share: a job that takes a moment, and a tool that wears.
--
-- A job changes nothing until it ends, and then does so in one item.transfer. While it runs it is only a saved timer and
-- some props, so a reload or a restart lets it go on, and nothing that interrupts it can lose an item.

local work = {}

local TIMER = "work"
local LEAST_USES, MOST_USES = 25, 75

---@type table<string, { fields: string[], finish: fun(worker: integer, job: table) }>
local kinds = {}

---Declares a kind of job. Each of its fields holds a string, a number or nil.
---@param kind string
---@param fields string[]
---@param finish fun(worker: integer, job: table) must check again all that was checked at the start
function work.declare(kind, fields, finish)
    kinds[kind] = { fields = fields, finish = finish }
end

---@param worker integer
---@param kind string
---@param seconds number
---@param job table
function work.start(worker, kind, seconds, job)
    mobile.set_prop(worker, "work.kind", kind)
    for _, field in ipairs(kinds[kind].fields) do
        mobile.set_prop(worker, "work." .. field, job[field])
    end
    mobile.start_timer(worker, TIMER, seconds)
end

---@param worker integer
---@param field string
---@return string|number|nil
local function take_prop(worker, field)
    local value = mobile.get_prop(worker, "work." .. field)
    mobile.set_prop(worker, "work." .. field, nil)
    return value
end

timer.on(TIMER, function(worker)
    local kind, job = kinds[take_prop(worker, "kind")], {}
    if not kind then
        return
    end
    for _, field in ipairs(kind.fields) do
        job[field] = take_prop(worker, field)
    end
    if mobile.location(worker) then
        kind.finish(worker, job)
    end
end)

---Whether a mobile wears an item or has it in its backpack.
---@param worker integer
---@param serial integer
---@return boolean
function work.carries(worker, serial)
    local template = item.template(serial)
    for _, carried in ipairs(template and item.find(worker, template) or {}) do
        if carried == serial then
            return true
        end
    end
    return false
end

---Why a mobile cannot set to work with a tool, if it cannot.
---@param worker integer
---@param tool integer
---@return string?
function work.refusal(worker, tool)
    if mobile.is_dead(worker) then
        return "You cannot work while you are dead."
    elseif mobile.flags(worker).frozen then
        return "You cannot work while you are frozen."
    elseif not work.carries(worker, tool) then
        return "You must have that in your hand or your backpack."
    elseif mobile.timer(worker, TIMER) then
        return "You are busy with something else."
    end
end

---How many more attempts a tool will bear. An exceptional one starts with twice as many.
---@param tool integer
---@return integer
function work.uses_left(tool)
    local uses = item.get_prop(tool, "uses_remaining")
    if not uses then
        uses = math.random(LEAST_USES, MOST_USES) * (item.get_prop(tool, "quality") == 2 and 2 or 1)
        item.set_prop(tool, "uses_remaining", uses)
    end
    return uses
end

---Carries out the steps of an item.transfer, all or none, and with them wears the tool if one is given.
---@param worker integer
---@param steps table[]
---@param tool? integer
---@return string? refusal
function work.commit(worker, steps, tool)
    local uses, name = tool and work.uses_left(tool), tool and item.name(tool)
    if uses and uses <= 1 and not item.container(tool) then
        steps[#steps + 1] = { move = tool, to = worker } -- what is worn cannot be deleted
    end
    local done, reason = true, nil
    if #steps > 0 then
        done, reason = item.transfer(steps)
    end
    if not done then
        return (reason == "missing" or reason == "busy") and "What you need is no longer at hand." or "There is no room for that."
    elseif uses and uses <= 1 then
        item.delete(tool)
        mobile.message(worker, ("You have worn out your %s."):format(name))
    elseif uses then
        item.set_prop(tool, "uses_remaining", uses - 1)
    end
end

---Gives a cursor for a tool. Whatever use gives back is told to the worker.
---@param worker integer
---@param tool integer
---@param options { question: string, reach: integer, sight: boolean? }
---@param use fun(picked: table): string?
---@return true
function work.aim(worker, tool, options, use)
    local refusal = work.refusal(worker, tool)
    mobile.message(worker, refusal or options.question)
    if not refusal then
        target.pick_location(worker, function(picked)
            if picked.kind ~= "canceled" then
                mobile.message(worker, work.refusal(worker, tool) or use(picked) or "")
            end
        end, { source = tool, reach = options.reach, sight = options.sight })
    end
    return true
end

return work
