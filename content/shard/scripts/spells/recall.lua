-- Follows a rune, or a ship's key to her deck.
local magery = require("common.magery")
local runes = require("magery.runes")
local ship = require("boats.ship")

recall = {}

---@type SpellHook
function recall.check(caster, target)
    local deck = ship.deck_of(target.serial)
    if not deck then
        return runes.refusal(caster, target.serial, "recall") or runes.burden(caster)
    elseif item.owner(target.serial) ~= caster then
        return "The key must be in your backpack."
    end
    return runes.barred("recall", mobile.location(caster), deck, boat.at(deck.map, deck.x, deck.y, deck.z))
        or travel.refusal(caster, deck.map, deck.x, deck.y, deck.z)
        or runes.burden(caster)
end

---@type SpellHook
function recall.cast(caster, target, info)
    local from, to = mobile.location(caster), ship.deck_of(target.serial) or runes.destination(target.serial)
    travel.send(caster, to.map, to.x, to.y, to.z, function(moved)
        if moved then
            magery.show_at(from, info)
            magery.show_at(to, info)
        end
    end)
end
