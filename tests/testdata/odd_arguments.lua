-- Calls a function of the API with arguments that are mostly of the declared types, so that they get
-- past its checks, but are otherwise whatever an author should not have given.
odd = {}

local function pick(list) return list[math.random(#list)] end

local WHOLE = { 0, 0, 1, 1, -1, 2, 5, 6, 7, 8, 32, 33, 57, 58, 127, 128, -128, -129, 255, 256, 1000, 4095, 4096, 7167, 7168, 32767, 32768, 60000,
    65535, 65536, -65536, 2^31 - 1, 2^31, -2^31, 2^32, 2^32 + 1, 2^53, -2^53 }
local FRACTIONS = { 0.5, -0.5, 1e-300, 1e300, -1e300, 1 / 0, -1 / 0, 0 / 0 }
local TEXTS = { "", " ", "\0", "\xff\xfe", "é😀", "%s%n%", "{0}{", "<b>@~1_x~\t", "a\nb", ("x"):rep(129), ("é"):rep(40000), "1d0", "9d9k99", "1/0" }
local NAMES = {
    template = { "orc", "horse", "base_animal", "banker", "0x0e75_backpack", "0x0eed_gold_coin", "bank_box", "bank_check", "door", "corpse",
        "player_corpse", "death_shroud", "dagger", "public_moongate" },
    key = { "k", "timer.x", "spawn.region", "spawn.x1", "spawn.y2", "bank.worth", "lock.value", "key.value", "cvar.odd" },
    name = { "odd", "player_say", "help", "where", "go" }, table = { "poor", "food" }, id = { "odd", "moongate" }, notation = { "2d6" },
    order = { "stop", "kill", "guard", "come" }, kind = { "all", "players" }, element = { "fire" }, shape = { "circle150" },
    group = { "felucca" }, destination = { "yew" }, token = { "none" }, sound = { "idle" }, map = { "felucca", "termur" },
    scope = { "shard", "player" },
}
local FIELDS = {
    odd = { "n", "s" }, position = { "x", "y", "z", "map" }, mobile = { "body", "hue", "hidden" }, stats = { "hits", "hits_max", "karma" },
    name = { "name" }, home = { "x1", "y2" }, item = { "hue" }, door = { "open" }, wander = { "chance" }, follow = { "target", "range" },
    chase = { "target", "range" }, flee = { "target", "range" }, patrol = { "points" },
}
local COMPONENTS = {}
for name in pairs(FIELDS) do
    COMPONENTS[#COMPONENTS + 1] = name
end
local ATTRIBUTES = {
    background = "gump width height", image_tiled = "gump width height", alpha_region = "width height", image = "gump hue", item = "item hue",
    text = "x y text", label_cropped = "width height text", html = "width height cliloc args", button = "up down page", checkbox = "switch",
    radio = "switch", text_entry = "width height entry max_length text", tooltip = "cliloc", item_property = "serial",
}
local FUNCTIONS = { function() end, function() return odd.value() end, function() wait(0.05) end, error, print }

local players, npcs, items, here = { 0 }, { 0 }, { 0 }, {}
local calling

local function serial() return pick(pick({ players, npcs, items })) end

local function whole(name)
    if math.random(5) == 1 then
        return math.random(4) == 1 and serial() or pick(WHOLE)
    end
    local axis = here[name:match("^([xyz])%d?$")]
    if axis then
        return axis + math.random(-1, 1)
    elseif name == "map" then
        return 0
    elseif name == "player" then
        return pick(players)
    end
    return (" serial mobile holder npc item creature pet target other attacker killer gate from to viewer "):find(" " .. name .. " ", 1, true)
        and serial() or pick(WHOLE)
end

local function builder()
    return gump.create("odd"):checkbox({ switch = 1, bind = "b" }):button({ up = 1, down = 2, id = 1, on_click = pick(FUNCTIONS) })
end

local function area() return { map = 0, x1 = whole("x"), y1 = whole("y"), x2 = whole("x") + 2, y2 = whole("y") + 2 } end

local function action()
    return { id = "odd" .. math.random(3), label = "Odd", on_select = pick(FUNCTIONS), can_interact = pick(FUNCTIONS), records = { "orc" }, data = { 1 } }
end

local function picture() return { graphic = 1, hue = 1, text = "a" } end

-- What a table of each name should be like.
local TABLES = {
    self = builder, builder = builder, definition = action, patch = action,
    definitions = function() return { action(), action() } end,
    records = function() return { "orc" } end,
    entities = function() return { serial() } end,
    tokens = function() return { pick(NAMES.token) } end,
    pictures = function() return { picture(), picture() } end,
    answers = function() return { "a", "b" } end,
    stats = function() return { [pick({ "hits", "hits_max", "strength", "dexterity", "stamina", "stamina_max", "karma" })] = pick(WHOLE) } end,
    fields = function() return { n = "integer", s = { type = "string", default = "" } } end,
    values = function()
        local field = pick(NAMES.field)
        return { [field] = field == "points" and { { x = whole("x"), y = whole("y"), z = whole("z") } } or whole(field) }
    end,
    query = function() return { with = { pick(NAMES.component) }, without = pick(COMPONENTS), area = area() } end,
    system = function() return { with = pick(NAMES.component), every = 1, run = function(_, row) row[pick(NAMES.field)] = odd.value() end } end,
    region = function()
        local within = area()
        within.map = nil
        return { id = "odd" .. math.random(99), map = 0, areas = { within }, exclude = {}, mobile_ids = { "orc" }, max = 1, z = 0, pref_z = 0 }
    end,
    match = function()
        return { limit = 3, red = { name = "R", score = 1, carrier = serial() },
            players = { { serial = serial(), team = "red", score = 1, powerups = { { icon = "a", ends_at = 1 } } } } }
    end,
    buttons = function() return { next = { x = 1 }, previous = { y = 1 } } end,
    attributes = function()
        local attributes = {}
        for name in (ATTRIBUTES[calling] or ""):gmatch("%S+") do
            attributes[name] = math.random(8) == 1 and pick(WHOLE) or 2
        end
        return attributes
    end,
    source = function() return { component = "stats", field = "hits", max = "hits_max" } end,
    options = function()
        return pick({ {}, { source = serial(), range = 2 }, { reach = 2, intent = "harmful" }, { speed = 1, layer = 1 }, { role = "player" }, { type_id = 1 } })
    end,
}

function odd.value()
    local loop = {}
    loop[1], loop.data = loop, loop
    local kind = math.random(9)
    return pick(kind <= 3 and WHOLE or ({ FRACTIONS, TEXTS, FUNCTIONS, pick({ NAMES.template, NAMES.field, NAMES.map, NAMES.sound }), { serial() },
        { true, false, {}, loop, MapType, npc, spell, coroutine.create(print) } })[kind - 3])
end

-- Replaces or removes one value somewhere in a table.
local function spoil(t)
    local keys = {}
    for key in pairs(t) do
        keys[#keys + 1] = key
    end
    local key = #keys > 0 and math.random(6) > 1 and pick(keys) or pick({ 1, 0, 2.5, "x", true, "_pages", "_page" })
    if type(t[key]) == "table" and math.random(3) > 1 then
        spoil(t[key])
    else
        t[key] = math.random(8) > 1 and odd.value() or nil
    end
    return t
end

local function argument(name, type_name, optional)
    if optional and math.random(3) == 1 then
        return nil
    elseif name == "token" and math.random(2) == 1 then
        return menu.register(action())
    elseif name == "source" then
        return math.random(3) == 1 and pick(FUNCTIONS) or spoil(TABLES.source())
    elseif name == "value" and type_name == "any" and math.random(2) == 1 then
        return whole(pick(NAMES.field))
    elseif math.random(40) == 1 or type_name == "any" and not NAMES[name] then
        return odd.value()
    elseif type_name == "string" or type_name == "any" then
        return pick(math.random(4) > 1 and NAMES[name] or TEXTS)
    elseif type_name == "boolean" then
        return math.random(2) == 1
    elseif type_name == "function" then
        return pick(FUNCTIONS)
    elseif type_name == "number" then
        return pick(pick({ WHOLE, FRACTIONS }))
    elseif type_name == "table" then
        local t = TABLES[name] and TABLES[name]() or pick({ {}, MapType })
        return math.random(3) > 1 and t ~= MapType and spoil(t) or t
    end
    return whole(name)
end

function odd.set_scene(some_players, some_npcs, x, y, z)
    players, npcs, here = some_players, some_npcs, { x = x, y = y, z = z }
    for _, player in ipairs(players) do
        mobile.resurrect(player)
        mobile.teleport(player, x, y, z, 0)
        items[#items + 1] = mobile.backpack(player)
    end
    for _, id in ipairs(NAMES.template) do
        items[#items + 1] = item.create(id, 0, x, y, z)
        items[#items + 1] = item.give(players[2], id)
    end
    pet.tame(players[2], npcs[#npcs - 3])
    NAMES.token[#NAMES.token + 1] = menu.register(action())
end

-- params is as the reference shows them.
function odd.call(name, params, times)
    local module, field = name:match("(%w[%w_]*)%.(.*)")
    local fn = (module == "gump_builder" and builder() or module and _G[module] or _G)[field or name]
    local declared = {}
    for param, optional, type_name, rest in params:gmatch("([%w_]+)(%??): (%a+)([^,]*)") do
        declared[#declared + 1] = { param, type_name, optional ~= "" or rest:find("=") }
    end
    calling = field
    for _ = 1, times do
        local args, component = {}, pick(COMPONENTS)
        NAMES.component, NAMES.field = { component }, FIELDS[component]
        for i, param in ipairs(declared) do
            args[i] = argument(table.unpack(param, 1, 3))
        end
        args[#declared + 1] = odd.value()
        pcall(fn, table.unpack(args, 1, #declared + 1))
    end
end

-- These work only while the scripts load.
odd.call("hud.cvar", "name: string, default: any, scope?: string", 40)
for _, name in ipairs({ "hud.ownerdraw", "hud.flag", "hud.feeder" }) do
    odd.call(name, "name: string, source: any", 40)
end
ecs.declare("odd", { n = "integer", s = "string" })
hud.cvar("odd", 1, "player")
