-- The potions that heal, cure and refresh. One that would do nothing is not drunk.
local behaviour = require("common.behaviour")

potion = {}

local SECONDS_BETWEEN_HEALS = 10
local STRONGEST_POISON_CURED = 2
local DRINKING_SOUND = 0x2D6

---By template. Each has its effect, or gives the reason why it can have none.
---@type table<string, fun(drinker: integer): string?>
local EFFECTS = {}

function EFFECTS.lesser_heal_potion(drinker)
    local stats = mobile.stats(drinker)
    if stats.hits == stats.hits_max then
        return "You are not hurt."
    elseif not behaviour.cooled_down(drinker, "potion.next_heal", SECONDS_BETWEEN_HEALS) then
        return "You must wait a little before another healing potion."
    end
    combat.heal(drinker, dice.roll("1d8+5"))
end

function EFFECTS.lesser_cure_potion(drinker)
    local level = mobile.poison_level(drinker)
    if not level then
        return "You are not poisoned."
    elseif level > STRONGEST_POISON_CURED then
        return "This potion is too weak for that poison."
    end
    combat.cure(drinker)
end

function EFFECTS.refresh_potion(drinker)
    local stats = mobile.stats(drinker)
    if stats.stamina == stats.stamina_max then
        return "You are not tired."
    end
    mobile.set_stats(drinker, { stamina = stats.stamina + math.ceil(stats.stamina_max / 4) })
end

---@param serial integer
---@param drinker integer
---@return boolean
function potion.on_use(serial, drinker)
    local refusal = EFFECTS[item.template(serial)](drinker)
    if refusal then
        mobile.message(drinker, refusal)
    else
        item.consume(serial)
        mobile.play_sound(drinker, DRINKING_SOUND)
    end
    return true
end
