-- The Pale Abbot, master of the Old Crypt, fights in three phases. His own script is any monster's: this
-- file only listens to events. All that it keeps is saved, so a reload or a restart changes nothing in a fight.

local ABBOT, ACOLYTE = "pale_abbot", "pale_acolyte"
local ONLY_THE_ABBOT = { template = ABBOT }

local ACOLYTES = 3
local WARD_SECONDS = 60
---What he gains from each acolyte who outlives the ward.
local HITS_PER_ACOLYTE = 60
local TOLL_SECONDS, TOLL_WARNING_SECONDS, TOLL_RANGE = 15, 3, 4
local STUN_SECONDS, CURSE_SECONDS, CURSE = 2, 20, 10
---Left unhurt for so long, he begins again.
local SECONDS_TO_FORGET = 180
local BELL_SOUND = 0x0F5

ecs.declare("abbot", { phase = { type = "integer", default = 1 } })
ecs.declare("acolyte", { master = "serial" })

---@param abbot integer
---@return integer[]
local function acolytes_of(abbot)
    local found = {}
    for _, serial in ipairs(ecs.query({ with = { "acolyte" } })) do
        if ecs.get(serial, "acolyte", "master") == abbot and not mobile.is_dead(serial) then
            found[#found + 1] = serial
        end
    end
    return found
end

---@param abbot integer
---@return integer dismissed
local function dismiss_acolytes(abbot)
    local acolytes = acolytes_of(abbot)
    for _, acolyte in ipairs(acolytes) do
        effect.on(acolyte, EffectGraphicType.Smoke)
        ecs.remove(acolyte, "acolyte")
        npc.delete(acolyte)
    end
    return #acolytes
end

---@param abbot integer
local function begin_rite(abbot)
    effect.apply(abbot, "abbots_ward", WARD_SECONDS)
    local at = mobile.location(abbot)
    for _ = 1, ACOLYTES do
        local spot = world.spot_beside(at.map, at.x, at.y, at.z) or at
        npc.spawn(ACOLYTE, spot.map, spot.x, spot.y, spot.z, function(acolyte)
            ecs.add(acolyte, "acolyte", { master = abbot })
        end)
    end
end

---@param abbot integer
local function begin_knell(abbot)
    mobile.start_timer(abbot, "abbot_warns", TOLL_SECONDS - TOLL_WARNING_SECONDS)
end

---@class Phase
---@field from number the share of his hits at which it begins
---@field words string?
---@field armor integer? nil for his template's
---@field hue integer
---@field begin fun(abbot: integer)?

---@type Phase[]
local PHASES = {
    { from = 1, hue = 0x047E },
    { from = 2 / 3, words = "Rise, brethren! While ye stand, no harm shall touch me.", armor = 80, hue = 0x0480, begin = begin_rite },
    { from = 1 / 3, words = "My vestments are rent! Then let the bell toll for us all.", armor = 10, hue = 0x0026, begin = begin_knell },
}

---@param abbot integer
---@return integer
local function phase_of(abbot)
    return ecs.get(abbot, "abbot", "phase") or 1
end

---The hits at which the next phase begins, or nil in the last.
---@param abbot integer
---@return integer?
local function next_threshold(abbot)
    local phase = PHASES[phase_of(abbot) + 1]
    return phase and math.floor(mobile.stats(abbot).hits_max * phase.from)
end

---@param abbot integer
---@param number integer
local function enter_phase(abbot, number)
    local phase = PHASES[number]
    ecs.add(abbot, "abbot", { phase = number })
    combat.set_armor(abbot, phase.armor)
    mobile.set_hue(abbot, phase.hue)
    if phase.words then
        mobile.say(abbot, phase.words)
    end
    if phase.begin then
        phase.begin(abbot)
    end
end

effect.declare("abbots_ward", {
    on_end = function(abbot)
        local left = dismiss_acolytes(abbot)
        combat.heal(abbot, left * HITS_PER_ACOLYTE)
        mobile.say(abbot, left > 0 and "Your strength is mine, brethren." or "My ward is broken!")
    end,
})

-- No blow passes the ward, and none is great enough to skip a phase.
events.on("before_damage", function(blow)
    if effect.remaining(blow.serial, "abbots_ward") then
        effect.on(blow.serial, EffectGraphicType.Glow)
        return false
    end
    local threshold = next_threshold(blow.serial)
    if threshold then
        blow.amount = math.min(blow.amount, math.max(blow.hits - threshold, 0))
    end
end, ONLY_THE_ABBOT)

events.on("mobile_damaged", function(blow)
    local abbot, stats = blow.serial, mobile.stats(blow.serial)
    if not stats then -- the blow killed him
        return
    end
    mobile.start_timer(abbot, "abbot_forgets", SECONDS_TO_FORGET)
    if stats.hits <= (next_threshold(abbot) or -1) then
        enter_phase(abbot, phase_of(abbot) + 1)
    end
end, ONLY_THE_ABBOT)

events.on("mobile_died", function()
    for _, abbot in ipairs(ecs.query({ with = { "abbot" } })) do
        if #acolytes_of(abbot) == 0 then
            effect.remove(abbot, "abbots_ward")
        end
    end
end, { template = ACOLYTE })

events.on("mobile_died", function(death) dismiss_acolytes(death.serial) end, ONLY_THE_ABBOT)

timer.on("abbot_warns", function(abbot)
    mobile.say(abbot, "*raises the bell*")
    mobile.start_timer(abbot, "abbot_tolls", TOLL_WARNING_SECONDS)
end)

timer.on("abbot_tolls", function(abbot)
    mobile.play_sound(abbot, BELL_SOUND)
    for _, player in ipairs(npc.players_in_sight(abbot, TOLL_RANGE)) do
        mobile.paralyze(player, STUN_SECONDS)
        mobile.add_stat_curse(player, "strength", CURSE, CURSE_SECONDS)
        mobile.message(player, "The bell stuns you, and saps your strength. Stand back when he raises it!")
    end
    begin_knell(abbot)
end)

timer.on("abbot_forgets", function(abbot)
    mobile.stop_timer(abbot, "abbot_warns")
    mobile.stop_timer(abbot, "abbot_tolls")
    combat.heal(abbot, mobile.stats(abbot).hits_max)
    enter_phase(abbot, 1)
end)
