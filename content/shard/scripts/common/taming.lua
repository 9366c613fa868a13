-- Taming a wild creature: some soft words, while the tamer stays near, and then a check of skill.
local behaviour = require("common.behaviour")

local taming = { ENTRY = "tame", RANGE = 6 }

---An attempt begins within taming.RANGE, and goes on within this.
local KEEPING_RANGE = 8
local SECONDS_A_LINE = 2
local LINES = { "Easy, now.", "I mean thee no harm.", "Wilt thou come with me?" }
---The chance is even at the creature's min_skill, and certain so many points above it.
local SPREAD = 25

-- The client's texts.
local TAME, BEGUN, TAMED, FAILED = 3006130, 1010597, 502799, 502798
local TAKEN, ALREADY_TAME, NO_CHANCE, TOO_MANY, TOO_FAR, ANGRY, DEAD = 502802, 502804, 502806, 1049611, 502795, 502794, 502796

---Until when each creature is being tamed. An attempt does not outlive the Lua state, and nor does this.
---@type table<integer, number>
local soothed = {}

---Whether a creature is standing still for a tamer.
---@param serial integer
---@return boolean
function taming.soothes(serial)
    local ends = soothed[serial]
    return ends ~= nil and world.now() <= ends
end

---The Tame entry of a creature's menu, if it is wild and can be tamed.
---@param serial integer
---@return table?
function taming.entry(serial)
    local info = pet.info(serial)
    return info and not info.owner and { id = taming.ENTRY, cliloc = TAME, range = taming.RANGE } or nil
end

---The text that says why the taming cannot go on, if it cannot.
---@param serial integer
---@param player integer
---@return integer?
local function hindrance(serial, player)
    local info = pet.info(serial)
    if not info or not behaviour.is_near(serial, player, KEEPING_RANGE) then
        return TOO_FAR
    elseif mobile.is_dead(player) then
        return DEAD
    elseif info.owner then
        return ALREADY_TAME
    elseif mobile.skill(player, SkillType.AnimalTaming).value < info.min_skill then
        return NO_CHANCE
    elseif pet.followers(player) + info.slots > pet.max_followers() then
        return TOO_MANY
    elseif combat.target(serial) or combat.target(player) == serial then
        return ANGRY
    end
end

---@param serial integer
---@param player integer
---@return integer cliloc how it ended
local function coax(serial, player)
    mobile.message_cliloc(player, BEGUN)
    for _, line in ipairs(LINES) do
        npc.look_at(serial, player)
        mobile.message(player, line)
        wait(SECONDS_A_LINE)
        local why = hindrance(serial, player)
        if why then
            return why
        end
    end
    local needed = pet.info(serial).min_skill
    local won = skill.check(player, "animal_taming", needed - SPREAD, needed + SPREAD)
    return won and pet.tame(player, serial) == PetResultType.Ok and TAMED or FAILED
end

---Makes one attempt, which waits.
---@param serial integer
---@param player integer
function taming.attempt(serial, player)
    local outcome = taming.soothes(serial) and TAKEN or hindrance(serial, player)
    if not outcome then
        soothed[serial] = world.now() + #LINES * SECONDS_A_LINE + 1
        npc.rouse(serial) -- so that its on_think keeps it still
        outcome = coax(serial, player)
        soothed[serial] = nil
    end
    mobile.message_cliloc(player, outcome)
end

return taming
