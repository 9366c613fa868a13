-- A healer who turns outlaws away.
local NO_CRIMINALS, NO_MURDERERS = 501222, 501223

healer = require("common.healing").hooks("healer", "I mend what the orcs leave of people.", function(ghost)
    return mobile.is_murderer(ghost) and NO_MURDERERS or mobile.criminal(ghost) and NO_CRIMINALS or nil
end)
