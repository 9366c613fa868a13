-- A chest that is locked and trapped, and is so again some time after it was opened.
local traps = require("common.traps")

-- lock is the Lockpicking that it takes, and trap the Remove Trap. power is the trap's damage.
ecs.declare("strongbox", { lock = "integer", trap = "integer", power = "integer" })

---Less than the hour that a chest takes to refill.
local SECONDS_OPEN = 45 * 60
local TRAP_KINDS = { "dart", "poison", "explosion" }

---@param serial integer
local function secure(serial)
    local box = ecs.get(serial, "strongbox")
    if box then -- one that was saved before its template had the component stays open
        item.set_locked(serial, true)
        item.set_prop(serial, "lock.required", box.lock)
        item.set_prop(serial, "lock.picker", nil)
        item.set_prop(serial, "lock.magic", nil) -- or any Unlock would open it, and no lockpick
        traps.arm(serial, { kind = TRAP_KINDS[serial % #TRAP_KINDS + 1], power = box.power, level = box.trap })
    end
end

---@param serial integer
local function secure_if_new(serial)
    if not item.get_prop(serial, "lock.required") then
        secure(serial)
    end
end

-- Decorations are made before the scripts load, and get no on_create.
timer.after(0.1, function()
    for _, serial in ipairs(ecs.query({ with = "strongbox", without = "trap" })) do
        secure_if_new(serial)
    end
end)

strongbox = { on_create = secure, on_timer = secure }

---@param serial integer
---@return boolean
function strongbox.on_use(serial)
    secure_if_new(serial)
    if not item.is_locked(serial) and not item.timer(serial, "secure") then
        item.start_timer(serial, "secure", SECONDS_OPEN)
    end
    return false
end
