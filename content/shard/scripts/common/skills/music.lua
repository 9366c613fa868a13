-- Instruments, and what the three bard skills share: each needs a tune well played, and then a check of its own.
local skill_use = require("common.skill_use")

local music = { RANGE = 12 }

---By template, the sound of each played well. The next sound is of it played badly.
local SOUNDS = { lute = 0x4C, lap_harp = 0x45, drum = 0x38, tambourine = 0x52 }
---The chance is even at a listener's difficulty, and certain so many points above it.
local SPREAD = 25
local DIFFICULTY_MAX = 110

---The instrument that a player last played, if it is still at hand, or else any.
---@param bard integer
---@return integer?
local function instrument_of(bard)
    local favourite, any = mobile.get_prop(bard, "music.instrument"), nil
    for template in pairs(SOUNDS) do
        for _, found in ipairs(item.find(bard, template)) do
            if found == favourite then
                return found
            end
            any = any or found
        end
    end
    return any
end

---@param bard integer
---@param instrument integer
---@return boolean played_well
function music.play(bard, instrument)
    local well = skill.check(bard, "musicianship", 0, 100)
    mobile.set_prop(bard, "music.instrument", instrument)
    mobile.play_sound(bard, (SOUNDS[item.template(instrument)] or SOUNDS.lute) + (well and 0 or 1))
    return well
end

---How hard a mobile is to sway, in points: an eighth of its hits and skills together.
---@param listener integer
---@return number
function music.difficulty(listener)
    local total = mobile.stats(listener).hits_max
    for _, points in pairs(mobile.skills(listener)) do
        total = total + points
    end
    return math.min(total / 8, DIFFICULTY_MAX)
end

---@param bard integer
---@param name string the skill
---@param difficulty number
---@return string? failure
function music.perform(bard, name, difficulty)
    if not music.play(bard, instrument_of(bard)) then
        return "You play badly, and nothing comes of it."
    elseif not skill.check(bard, name, difficulty - SPREAD, difficulty + SPREAD) then
        return "You play well, but to no effect."
    end
end

---@param bard integer
---@return string?
function music.unready(bard)
    return not instrument_of(bard) and "You need an instrument in your backpack." or nil
end

---Why music would not move something, if it would not. Guards are deaf to it.
---@param listener integer
---@return string?
function music.deaf(listener)
    return (not skill_use.is_mortal(listener) or npc.script_id(listener) == "guard") and "Music has no hold on that." or nil
end

return music
