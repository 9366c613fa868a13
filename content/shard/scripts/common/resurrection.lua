-- Nobody is raised unasked: a ghost is offered life, and chooses.
local resurrection = {}

local RANGE = 8
local RISING_SOUND = 0x214

---@param ghost integer
---@param by integer who offers it, and must still be near at the answer
---@param text string
---@param still_willing (fun(): boolean)? asked when the ghost accepts
function resurrection.offer(ghost, by, text, still_willing)
    local function rise()
        if (not still_willing or still_willing()) and mobile.resurrect(ghost) then
            mobile.set_prop(ghost, "healer.next_offer", nil)
            mobile.play_sound(ghost, RISING_SOUND)
            effect.on(ghost, EffectGraphicType.SparkleHeal)
        end
    end
    local g = gump.create("resurrection", 400, 200)
    g:background({ gump = 9200, width = 300, height = 150 })
    g:html({ x = 20, y = 20, width = 260, height = 70, text = gump.escape(text) .. " What you lost lies with your corpse." })
    g:button({ x = 20, y = 105, up = 4005, down = 4007, on_click = rise })
    g:text({ x = 55, y = 107, text = "Live again" })
    g:button({ x = 160, y = 105, up = 4017, down = 4019, on_click = function() end })
    g:text({ x = 195, y = 107, text = "Not yet" })
    gump.send(ghost, g, {}, { source = by, range = RANGE })
end

return resurrection
