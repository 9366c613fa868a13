-- A healer looks for ghosts, goes to meet them, and offers them life.
local behaviour = require("common.behaviour")

healer = require("common.townsperson").hooks("healer", {
    "I mend what the orcs leave of people.",
})

local SIGHT = 8
local OFFER_RANGE = 4
local GHOSTS_CONSIDERED = 8
local SECONDS_BETWEEN_OFFERS = 20
local RISING_SOUND = 0x214
local NO_CRIMINALS, NO_MURDERERS = 501222, 501223

---The client's text with which a healer turns a ghost away, if it does.
---@param ghost integer
---@return integer?
local function refusal(ghost)
    return mobile.is_murderer(ghost) and NO_MURDERERS or mobile.criminal(ghost) and NO_CRIMINALS or nil
end

---@param ghost integer
local function raise(ghost)
    if not refusal(ghost) and mobile.resurrect(ghost) then
        mobile.set_prop(ghost, "healer.next_offer", nil)
        mobile.play_sound(ghost, RISING_SOUND)
        effect.on(ghost, EffectGraphicType.SparkleHeal)
    end
end

---@param serial integer
---@param ghost integer
local function offer(serial, ghost)
    npc.look_at(serial, ghost)
    local refused = refusal(ghost)
    if refused then
        return npc.say_cliloc(serial, refused)
    end
    npc.say(serial, "Thy time is not yet come. Wilt thou live again?")
    local g = gump.create("resurrection", 400, 200)
    g:background({ gump = 9200, width = 300, height = 150 })
    g:html({ x = 20, y = 20, width = 260, height = 70, text = "The healer can bring you back to life. What you lost lies with your corpse." })
    g:button({ x = 20, y = 105, up = 4005, down = 4007, on_click = raise })
    g:text({ x = 55, y = 107, text = "Live again" })
    g:button({ x = 160, y = 105, up = 4017, down = 4019, on_click = function() end })
    g:text({ x = 195, y = 107, text = "Not yet" })
    gump.send(ghost, g, {}, { source = serial, range = SIGHT })
end

---@param serial integer
function healer.on_think(serial)
    local ghosts = npc.ghosts_in_sight(serial, SIGHT, GHOSTS_CONSIDERED)
    for _, ghost in ipairs(ghosts) do
        local at = mobile.location(ghost)
        if npc.distance_to(serial, at.x, at.y) <= OFFER_RANGE then
            if behaviour.cooled_down(ghost, "healer.next_offer", SECONDS_BETWEEN_OFFERS) then
                offer(serial, ghost)
            end
        elseif ghost == ghosts[1] and behaviour.tiles_from_home(serial, at) <= SIGHT then
            npc.walk_to(serial, at.x, at.y, at.z, OFFER_RANGE)
        end
    end
    if #ghosts == 0 then
        behaviour.idle(serial)
    end
end

require("common.training").add(healer)
