-- What the guild's windows share. A window may stay open for days, so each button is tested
-- twice: when it is drawn, and when it is pressed.
local panel = require("common.panel")
local ranks = require("guilds.ranks")

local screen = {}

---@class GuildButton
---@field label string
---@field allowed (fun(): boolean?)?
---@field run fun(answer: table<string, string>): boolean?, string? gives what a change of the `guild` module does
---@field confirm string? a warning, which the player must agree to first
---@field after function? shows the window that follows

---@param player integer
---@param spec Panel|table its buttons are GuildButtons
function screen.show(player, spec)
    local buttons = {}
    for _, button in ipairs(spec.buttons) do
        if not button.allowed or button.allowed() then
            buttons[#buttons + 1] = { label = button.label, on_click = function(answer) screen.press(player, button, answer) end }
        end
    end
    spec.id, spec.buttons = "guild", buttons
    panel.show(player, spec)
end

---@param player integer
---@param button GuildButton
---@param answer table<string, string>
function screen.press(player, button, answer)
    if button.allowed and not button.allowed() then
        return mobile.message(player, "You can no longer do that.")
    elseif button.confirm then
        return screen.show(player, { title = button.label, paragraph = button.confirm, buttons = {
            { label = "Yes", allowed = button.allowed, run = button.run, after = button.after },
            { label = "No", run = button.after },
        } })
    end
    local _, refusal = button.run(answer)
    if refusal then
        mobile.message(player, refusal)
    end
    if button.after then
        button.after(answer)
    end
end

---The test of a button that takes a rank.
---@param player integer
---@param ours integer
---@param deed string
---@return fun(): boolean
function screen.needs(player, ours, deed)
    return function() return ranks.may(player, ours, deed) end
end

---Such as "The Night Watch [NW]".
---@param serial integer a guild
---@return string
function screen.name(serial)
    local info = guild.info(serial)
    return info and ("%s [%s]"):format(info.name, info.abbreviation) or "A disbanded guild"
end

---Leaving in the midst of a fight would make criminals of the enemy.
---@param member integer
---@param leave fun(member: integer): boolean, string?
---@return boolean, string?
function screen.leave(member, leave)
    if guild.is_embattled(member) then
        return false, "Nobody leaves a guild in the heat of battle."
    end
    return leave(member)
end

return screen
