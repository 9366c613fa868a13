-- What the scripts of NPCs share. They keep their state in props, which go when the NPC does.
local behaviour = {}

---True one time in n.
---@param n integer
---@return boolean
function behaviour.one_in(n)
    return math.random(n) == 1
end

---Says one of the lines.
---@param serial integer
---@param lines string[]
function behaviour.say_one(serial, lines)
    npc.say(serial, lines[math.random(#lines)])
end

---Spends a think with nothing to do: now and then a step, and rarely the idle sound.
---@param serial integer
function behaviour.idle(serial)
    local roll = math.random(120)
    if roll <= 30 then
        npc.wander(serial)
    elseif roll == 120 then
        npc.play_sound(serial, "idle")
    end
end

---Whether the text holds one of the lower-case words, as a whole word and in any case.
---@param text string
---@param ... string
---@return boolean
function behaviour.mentions(text, ...)
    text = text:lower()
    for _, word in ipairs({ ... }) do
        if text:find("%f[%a]" .. word .. "%f[%A]") then
            return true
        end
    end
    return false
end

---Whether the text is a greeting.
---@param text string
---@return boolean
function behaviour.is_greeting(text)
    return behaviour.mentions(text, "hello", "hail", "hi", "greetings")
end

---True at most once in so many seconds for a mobile and a prop.
---@param serial integer
---@param key string
---@param seconds number
---@return boolean
function behaviour.cooled_down(serial, key, seconds)
    local now = world.now()
    if now < (mobile.get_prop(serial, key) or 0) then
        return false
    end
    mobile.set_prop(serial, key, now + seconds)
    return true
end

---Steps after the nearest player in sight, unless that one is too far from the NPC's home.
---@param serial integer
---@param how { sight: integer, leash: integer, gap: integer, running: boolean? } distances in tiles
---@return integer? player
---@return string? state what npc.walk_to answered
function behaviour.follow_nearest(serial, how)
    local player = npc.players_in_sight(serial, how.sight, 1)[1]
    if not player then
        return nil
    end
    local at, home = mobile.location(player), npc.home(serial)
    if home and math.max(home.x1 - at.x, at.x - home.x2, home.y1 - at.y, at.y - home.y2) > how.leash then
        return nil
    end
    return player, npc.walk_to(serial, at.x, at.y, at.z, how.gap, how.running or false)
end

return behaviour
