-- Smelting, spinning, weaving and cutting: the conversions of data/crafts/resources.toml. Each takes a whole pile.
local tiles = require("trades.tiles")
local work = require("trades.work")

local refining = {}

---By the `with` of a conversion.
local WAYS = {
    forge = { verb = "smelt", sound = 0x2B },
    spinning_wheel = { verb = "spin", sound = 0x248 },
    loom = { verb = "weave", sound = 0x248 },
    scissors = { verb = "cut up", sound = 0x248 },
    blade = { verb = "cut up", sound = 0x3E3 },
    axe = { verb = "split", sound = 0x13E },
}
local ANY_WAY = { verb = "work", sound = 0x57 }
-- So that a pile of any size makes no more than a backpack could hold.
local MOST_MADE = 60000

---@param pile integer
---@param fits fun(with: string): boolean
---@return table? conversion
function refining.find(pile, fits)
    for _, conversion in ipairs(craft.conversions(item.template(pile) or "")) do
        if fits(conversion.with) then
            return conversion
        end
    end
end

---Converts as much of a pile as will go. A failed check of skill spoils half of it.
---@param worker integer
---@param pile integer
---@param conversion table
---@return string outcome
function refining.convert(worker, pile, conversion)
    local way, name, check = WAYS[conversion.with] or ANY_WAY, item.name(pile), conversion.check
    local batches = math.floor(math.min(item.amount(pile) / conversion.takes, MOST_MADE / conversion.gives))
    local refusal = work.refusal(worker, pile) or tiles.is_station(conversion.with) and tiles.refusal(worker, { conversion.with })
    if refusal then
        return refusal
    elseif batches == 0 then
        return ("It takes %d of those."):format(conversion.takes)
    elseif check and mobile.skill(worker, check.skill).value < check.min then
        return ("You lack the skill to %s %s."):format(way.verb, name)
    end
    mobile.play_sound(worker, way.sound)
    if check and not skill.check(worker, check.skill, check.min, check.max) then
        return work.commit(worker, { { consume = pile, amount = math.ceil(batches * conversion.takes / 2) } })
            or ("You spoil some of the %s."):format(name)
    end
    return work.commit(worker, {
        { consume = pile, amount = batches * conversion.takes },
        { give = conversion.to, amount = batches * conversion.gives, to = worker },
    }) or ("You %s the %s."):format(way.verb, name)
end

return refining
