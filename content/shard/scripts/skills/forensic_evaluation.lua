-- Tells who killed, who picked a lock, and whether someone has lately stolen.
local skill_use = require("common.skill_use")

---@param serial integer
---@return string? finding nil for what could hold no clue
local function clue_in(serial)
    if mobile.name(serial) then
        local verdict = mobile.timer(serial, "thief") and "%s has lately stolen." or "Nothing marks %s as a thief."
        return verdict:format(mobile.name(serial))
    elseif item.corpse(serial) then
        local killer = item.corpse(serial).killer_name
        return killer and ("The killer was %s."):format(killer) or "Nothing shows who the killer was."
    elseif item.get_prop(serial, "lock.required") then
        local picker = item.get_prop(serial, "lock.picker")
        return picker and ("The lock was picked by %s."):format(picker) or "The lock has not been picked."
    end
end

forensic_evaluation = skill_use.aimed({
    question = "Which corpse, lock or person do you want to examine?",
    quiet = true,
    refusal = function(_, serial)
        return not clue_in(serial) and "That holds no clues." or nil
    end,
    attempt = function(user, serial)
        return skill.check(user, "forensic_evaluation", 0, 100) and clue_in(serial) or "You can make nothing of the clues."
    end,
})
