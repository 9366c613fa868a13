-- What a blade gets from a corpse, and from a living sheep.
local work = require("trades.work")

local carving = {}

local CUTTING_SOUND = 0x3E3
local FLEECE, SECONDS_TO_REGROW = 2, 30 * 60

---Each row is the templates of some creatures, and what is carved from them.
---@type { [1]: string, [2]: table<string, integer> }[]
local YIELDS = {
    { "bird chicken crane tropical_bird", { raw_bird = 1, feather = 25 } },
    { "eagle harpy stone_harpy skree", { raw_bird = 2, feather = 40 } },
    { "sheep", { raw_lamb_leg = 3, wool = 1 } },
    { "rabbit jack_rabbit squirrel ferret cat dog rat sewer_rat bull_frog", { raw_ribs = 1, hides = 1 } },
    { "pig boar giant_rat mongbat strong_mongbat greater_mongbat", { raw_ribs = 2, hides = 3 } },
    { "goat mountain_goat hind llama ridable_llama gorilla kepetch", { raw_ribs = 3, hides = 8 } },
    { "timber_wolf grey_wolf white_wolf cougar panther snow_leopard", { raw_ribs = 1, hides = 6 } },
    { "horse dark_horse grey_horse desert_ostard forest_ostard frenzied_ostard ridgeback", { raw_ribs = 3, hides = 10 } },
    { "cow bull gaman great_hart ruddy_boura high_plains_boura", { raw_ribs = 8, hides = 12 } },
    { "black_bear brown_bear grizzly_bear polar_bear walrus", { raw_ribs = 2, hides = 14 } },
    { "dolphin sea_horse", { raw_fish_steak = 6 } },
    { "alligator dire_wolf giant_toad giant_serpent ice_serpent lava_serpent lava_lizard hell_cat", { raw_ribs = 1, spined_hides = 12 } },
    { "drake wyvern sea_serpent deep_sea_serpent raptor slith", { raw_ribs = 10, horned_hides = 20 } },
    { "dragon hydra shadow_wyrm ancient_wyrm nightmare", { raw_ribs = 19, barbed_hides = 20 } },
}

---@param template string?
---@return table<string, integer>?
local function yield_of(template)
    for _, row in ipairs(template and YIELDS or {}) do
        if (" " .. row[1] .. " "):find(" " .. template .. " ", 1, true) then
            return row[2]
        end
    end
end

---What is carved stays in the corpse, so that taking it answers to the law as any looting does.
---@param carver integer
---@param corpse integer
---@return string outcome
local function carve(carver, corpse)
    local yield, steps = yield_of(item.corpse(corpse).template), {}
    if not yield or item.get_prop(corpse, "carved") then
        return "There is nothing of use to carve from it."
    elseif pet.corpse(corpse) then -- or its owner could carve it, raise it and kill it without end
        return "You cannot carve a pet that may yet be raised."
    end
    for template, amount in pairs(yield) do
        steps[#steps + 1] = { give = template, amount = amount, to = corpse }
    end
    local refusal = work.commit(carver, steps)
    if not refusal then
        item.set_prop(corpse, "carved", true)
        item.play_sound(corpse, CUTTING_SOUND)
    end
    return refusal or "You carve the corpse. What is of use lies in it."
end

---@param shearer integer
---@param sheep integer
---@return string outcome
local function shear(shearer, sheep)
    if world.now() < (mobile.get_prop(sheep, "wool.regrown_at") or 0) then
        return "Its wool has not grown back yet."
    end
    local refusal = work.commit(shearer, { { give = "wool", amount = FLEECE, to = shearer } })
    if not refusal then
        mobile.set_prop(sheep, "wool.regrown_at", world.now() + SECONDS_TO_REGROW)
    end
    return refusal or "You shear the sheep."
end

---@param user integer
---@param serial integer
---@return string? outcome nil for what is neither a corpse nor a sheep
function carving.cut(user, serial)
    if item.corpse(serial) then
        return carve(user, serial)
    elseif mobile.template(serial) == "sheep" then
        return shear(user, serial)
    end
end

return carving
