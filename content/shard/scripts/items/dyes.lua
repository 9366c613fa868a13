-- Dyes give a tub its colour.

dyes = {}

local TUB_GRAPHIC = 0x0FAB

---@param serial integer
---@param user integer
---@return boolean
function dyes.on_use(serial, user)
    mobile.message(user, "Which dye tub?")
    target.pick(user, function(pick)
        if pick.kind ~= "object" then
            return
        elseif item.template(pick.serial) ~= "dye_tub" then
            mobile.message(user, "Dyes go in a dye tub.")
        elseif item.owner(pick.serial) ~= user then
            mobile.message(user, "The tub must be in your backpack.")
        else
            hue_picker.open(user, TUB_GRAPHIC, function(hue)
                if hue and not (item.owner(pick.serial) == user and item.set_hue(pick.serial, hue)) then
                    mobile.message(user, "The tub must be in your backpack.")
                end
            end)
        end
    end)
    return true
end
