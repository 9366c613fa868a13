-- The gump in which staff confirm or choose something. Cancel is ticked when it opens.

---@alias Choice { label: string, value: any }

local form = {}

local WIDTH, ROW, WHITE, RED = 340, 26, 1152, 37
local CANCEL, REASON = 1, 1

---Calls done with the value of the choice, and the reason if one was asked for. It is not called
---for Cancel, nor for someone who has ceased to be staff since.
---@param player integer
---@param question { title: string, choices: Choice[], danger?: boolean, reason?: boolean }
---@param done fun(value: any, reason: string)
---@param ticked? integer the row that is ticked, when the question is asked again
---@return boolean shown
function form.ask(player, question, done, ticked)
    local choices = { { label = "Cancel" }, table.unpack(question.choices) }
    local height = 104 + ROW * #choices + (question.reason and 34 or 0)
    local g = gump.create("staff_form", 260, 140)
    g:background({ gump = 9200, width = WIDTH, height = height })
    g:alpha_region({ x = 10, y = 10, width = WIDTH - 20, height = height - 20 })
    g:label_cropped({ x = 20, y = 20, width = WIDTH - 60, height = 20, hue = WHITE, text = question.title })
    g:group()
    for i, choice in ipairs(choices) do
        g:radio({ x = 20, y = 26 + ROW * i, switch = i, checked = i == (ticked or CANCEL), bind = "choice" })
        g:text({ x = 52, y = 27 + ROW * i, hue = question.danger and i ~= CANCEL and RED or WHITE, text = choice.label })
    end
    if question.reason then
        g:text({ x = 20, y = height - 78, hue = WHITE, text = "Reason" })
        g:text_entry({ x = 80, y = height - 78, width = WIDTH - 100, height = 20, hue = WHITE, entry = REASON, max_length = 80, bind = "reason" })
    end
    g:text({ x = 56, y = height - 40, hue = WHITE, text = "OK" })
    g:button({ x = 20, y = height - 42, up = 4023, down = 4025, id = 1, on_click = function(_, _, answer)
        if (answer.choice or CANCEL) == CANCEL then
            return mobile.message(player, "Cancelled: nothing was done.")
        elseif not world.is_staff(player) then
            return mobile.message(player, "You are no longer staff.")
        end
        local reason = answer.reason or ""
        if question.reason and not reason:find("%S") then
            mobile.message(player, "Give a reason.")
            return form.ask(player, question, done, answer.choice)
        end
        done(choices[answer.choice].value, reason)
    end })
    -- Tied to its target, the form would be void once an offender ran or hid.
    return gump.send(player, g, {}, { source = false })
end

return form
