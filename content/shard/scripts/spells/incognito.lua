-- Another name and another skin. The law is not deceived.
local magery = require("common.magery")

incognito = {}

local FIRST_SKIN, LAST_SKIN = 0x3EA, 0x422

---@type SpellHook
function incognito.check(caster)
    if mobile.is_disguised(caster) then
        return "You are in another guise already."
    end
end

---@type SpellHook
function incognito.cast(caster, _, info)
    local names = ecs.get(caster, "mobile", "female") and "female" or "male"
    magery.show(caster, caster, info)
    mobile.disguise(caster, { name_list = names, hue = math.random(FIRST_SKIN, LAST_SKIN) }, magery.duration(caster))
end
