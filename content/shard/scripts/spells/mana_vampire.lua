-- The caster gains all that the victim loses, as far as there is room.
mana_vampire = require("magery.damage").drain(function(caster, mana)
    mobile.set_stats(caster, { mana = math.min(mobile.stats(caster).mana + mana, mobile.stats(caster).mana_max) })
    return mana
end)
