local magery = require("common.magery")
local skill_use = require("common.skill_use")

telekinesis = {}

---The scripts of items that work only for whoever carries them.
local CARRIED = {
    potion = true, bandage = true, lockpick = true, crook = true, material = true, craft_tool = true,
    digging_tool = true, fishing_pole = true, axe = true, blade = true, sword = true, scissors = true,
}

---@type SpellHook
function telekinesis.check(caster, target)
    local script = item.script(target.serial)
    if script == "unused" or not spell.can_use_from_afar(caster, target.serial) then
        return "The spell can do nothing with that."
    elseif CARRIED[script] then
        return skill_use.lacks(caster, target.serial)
    end
end

---@type SpellHook
function telekinesis.cast(caster, target, info)
    magery.show(caster, target.serial, info)
    spell.use_from_afar(caster, target.serial)
end
