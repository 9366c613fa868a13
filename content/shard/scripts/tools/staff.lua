-- Actions for game masters and administrators. Kick, ban and delete run the commands of those
-- names as the member of staff, so their checks of rank and their lines in the log apply.

local form = require("tools.form")

local MOBILES = { "player", "npc", "mount" }
---The sky is seldom in view, so the ground stands in for it.
local OUTDOORS = { "sky", "world" }
local NATURAL = -1

local BANS = {
    { label = "Ban for an hour", value = "1h" },
    { label = "Ban for a day", value = "1d" },
    { label = "Ban for a week", value = "7d" },
    { label = "Ban for ever", value = "forever" },
}
local TIMES = {
    { label = "Day", value = 0 },
    { label = "Dusk", value = 6 },
    { label = "Night", value = 12 },
    { label = "Follow the clock", value = NATURAL },
}
local WEATHERS = {
    { label = "Clear", value = WeatherKindType.None },
    { label = "Rain", value = WeatherKindType.Rain },
    { label = "Storm", value = WeatherKindType.Storm },
    { label = "Snow", value = WeatherKindType.Snow },
}

local order = 100

---Registers an action after the last. The registry asks can_interact again at the choice, which checks the role again.
---@param definition table
---@param applies? fun(target: integer): boolean
---@param run fun(staff: integer, target: integer): boolean?
local function tool(definition, applies, run)
    order = order + 1
    definition.id, definition.order, definition.group, definition.distance = "staff_" .. definition.id, order, "Staff", 18
    definition.icon = definition.icon or "tool"
    function definition.can_interact(context)
        return world.is_staff(context.player) and (not applies or applies(context.target.serial))
    end
    function definition.on_select(context)
        log.info("{Staff} chose {Action} on {Target}", mobile.name(context.player), context.action.id, context.target.serial or context.kind)
        return run(context.player, context.target.serial)
    end
    menu.register(definition)
end

---@param test fun(target: integer): boolean
---@return fun(target: integer): boolean
local function unless(test)
    return function(target) return not test(target) end
end

---@param staff integer
---@param name string
local function run_command(staff, name, ...)
    if not commands.execute_as(staff, name, ...) then
        mobile.message(staff, "The command " .. name .. " could not be started.")
    end
end

tool({ id = "heal", label = "Heal", types = MOBILES, allow_self = true }, unless(mobile.is_dead), function(_, target)
    local stats = mobile.stats(target)
    return mobile.set_stats(target, { hits = stats.hits_max, mana = stats.mana_max, stamina = stats.stamina_max })
end)

tool({ id = "revive", label = "Revive", types = MOBILES, allow_self = true }, mobile.is_dead, function(_, target)
    return mobile.resurrect(target)
end)

tool({ id = "door_state", label = "Show state", icon = "info", types = { "door" } }, nil, function(staff, door)
    local swing, lock = item.is_open(door) and "open" or "shut", item.is_locked(door) and "locked" or "unlocked"
    return mobile.message(staff, ("Door 0x%08X is %s and %s."):format(door, swing, lock))
end)

tool({ id = "door_open", label = "Open", types = { "door" } }, unless(item.is_open), function(_, door)
    return item.set_open(door, true)
end)

tool({ id = "door_close", label = "Close", types = { "door" } }, item.is_open, function(staff, door)
    return item.set_open(door, false) or mobile.message(staff, "Someone is in the doorway.")
end)

tool({ id = "door_lock", label = "Lock", icon = "lock", types = { "door" } }, unless(item.is_locked), function(_, door)
    return item.set_locked(door, true)
end)

tool({ id = "door_unlock", label = "Unlock", icon = "lock", types = { "door" } }, item.is_locked, function(_, door)
    return item.set_locked(door, false)
end)

tool({ id = "time", label = "Time of day", icon = "location", types = OUTDOORS }, nil, function(staff)
    return form.ask(staff, { title = "Light the whole world as", choices = TIMES }, function(darkness)
        if darkness == NATURAL then
            world.clear_global_light()
        else
            world.set_global_light(darkness)
        end
    end)
end)

tool({ id = "weather", label = "Weather", icon = "location", types = OUTDOORS }, nil, function(staff)
    return form.ask(staff, { title = "Weather on this map", choices = WEATHERS }, function(kind)
        world.set_weather(staff, kind)
    end)
end)

tool({ id = "kick", label = "Kick", danger = true, types = { "player" } }, nil, function(staff, target)
    local question = { title = "Kick " .. mobile.name(target) .. "?", choices = { { label = "Kick" } }, danger = true, reason = true }
    return form.ask(staff, question, function(_, reason)
        run_command(staff, "kick", target, reason)
    end)
end)

tool({ id = "ban", label = "Ban", danger = true, types = { "player" } }, nil, function(staff, target)
    local question = { title = "Ban " .. mobile.name(target) .. "?", choices = BANS, danger = true, reason = true }
    return form.ask(staff, question, function(length, reason)
        run_command(staff, "ban", target, length, reason)
    end)
end)

tool({ id = "delete", label = "Delete", danger = true, types = { "npc", "mount", "item" } }, nil, function(staff, target)
    local name = mobile.name(target) or item.name(target)
    return form.ask(staff, { title = "Delete " .. name .. "?", choices = { { label = "Delete" } }, danger = true }, function()
        run_command(staff, "remove", target)
    end)
end)
