-- A tub gives its colour to what is dyeable.

dye_tub = {}

local SPLASH = 0x23E

---@param serial integer
---@param user integer
---@return boolean
function dye_tub.on_use(serial, user)
    mobile.message(user, "What will you dye?")
    target.pick(user, function(pick)
        if pick.kind ~= "object" then
            return
        elseif not item.dyeable(pick.serial) then
            mobile.message(user, "That takes no dye.")
        elseif item.owner(pick.serial) ~= user then
            mobile.message(user, "That must be in your backpack.")
        elseif item.set_hue(pick.serial, item.hue(serial)) then
            mobile.play_sound(user, SPLASH)
        else
            mobile.message(user, "Take it off first.")
        end
    end)
    return true
end
