-- A key turns the lock of a door or a container whose prop lock.value equals its own key.value.
local skill_use = require("common.skill_use")

local SOUND = 0x241

key = skill_use.tool({
    question = "Which lock do you want to turn?",
    reach = 2,
    attempt = function(_, lock, own)
        local wards, locked = item.get_prop(own, "key.value"), item.is_locked(lock)
        if not wards or wards ~= item.get_prop(lock, "lock.value") or not item.set_locked(lock, not locked) then
            return "The key does not fit that."
        end
        item.play_sound(lock, SOUND)
        return locked and "You unlock it." or "You lock it."
    end,
})
