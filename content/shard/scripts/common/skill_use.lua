-- What the scripts of the skills, and of their tools, share.
local skill_use = {}

---A line of text, or the number of one of the client's.
---@alias Words string|integer

---@param user integer
---@param words Words?
function skill_use.tell(user, words)
    if type(words) == "number" then
        mobile.message_cliloc(user, words)
    elseif words then
        mobile.message(user, words)
    end
end

---@param serial integer
---@param name string
---@return number
function skill_use.points(serial, name)
    return mobile.skill(serial, name).value
end

---The word that fits a share from 0 to 1, out of a list that rises.
---@param share number
---@param words string[]
---@return string
function skill_use.grade(share, words)
    return words[math.max(1, math.min(math.floor(share * #words) + 1, #words))]
end

---A number as someone judges it: up to 25 out for a novice, and exact for a grandmaster.
---@param user integer
---@param name string the skill
---@param truth number
---@return number
function skill_use.estimate(user, name, truth)
    local margin = math.max(0, math.floor((100 - skill_use.points(user, name)) / 4))
    return truth + math.random(-margin, margin)
end

---Whether it is an NPC that is not a person.
---@param serial integer
---@return boolean
function skill_use.is_creature(serial)
    return mobile.template(serial) ~= nil and mobile.body_type(serial) ~= BodyType.Human
end

---Whether it is a living mobile that players can act against.
---@param serial integer
---@return boolean
function skill_use.is_mortal(serial)
    return mobile.name(serial) ~= nil and not mobile.is_dead(serial) and not world.is_staff(serial) and mobile.notoriety(serial) ~= "invulnerable"
end

---Brings a living player out of hiding. Staff stay hidden.
---@param user integer
---@return boolean was_hidden
function skill_use.reveal(user)
    local flags = mobile.flags(user)
    if not flags or not flags.hidden or mobile.is_dead(user) or world.is_staff(user) then
        return false
    end
    mobile.set_hidden(user, false)
    mobile.message(user, "You have been revealed!")
    return true
end

---The mobiles near a place, nearest first: no more than one call can afford to look at.
---@param at { map: MapType, x: integer, y: integer }
---@param range integer
---@return integer[]
function skill_use.mobiles_near(at, range)
    local found = world.mobiles_in_range(at.map, at.x, at.y, range)
    return { table.unpack(found, 1, math.min(#found, 100)) }
end

---Whether nothing stands between the eyes of someone at one place and of someone at another.
---@param a { map: MapType, x: integer, y: integer, z: integer }
---@param b { x: integer, y: integer, z: integer }
---@return boolean
function skill_use.in_sight(a, b)
    return world.line_of_sight(a.map, a.x, a.y, a.z + 14, b.x, b.y, b.z + 14)
end

---Where a pick of target.pick_location is. What someone carries is where they are.
---@param picked table
---@return { map: MapType, x: integer, y: integer, z: integer }?
function skill_use.place_of(picked)
    if picked.kind ~= "object" then
        return picked.kind == "location" and picked or nil
    end
    local outermost = picked.serial
    while item.container(outermost) do
        outermost = item.container(outermost)
    end
    return item.location(outermost) or mobile.location(item.owner(outermost) or outermost)
end

---Why a player cannot lift a hand, if so.
---@param user integer
---@return string?
function skill_use.frozen(user)
    return mobile.flags(user).frozen and "You cannot do that while you are frozen." or nil
end

---@class Aim
---@field question Words
---@field reach integer? in tiles (default 8)
---@field intent string? of the cursor
---@field quiet boolean? whether the user stays hidden
---@field unready (fun(user: integer): Words?)? why it cannot be tried at all: asked before the cursor, and after
---@field refusal (fun(user: integer, serial: integer): Words?)? why it cannot be tried on that
---@field attempt fun(user: integer, serial: integer, tool: integer?): Words? gives the outcome

---Gives a player a cursor, and tells the player what came of it.
---@param user integer
---@param aim Aim
---@param untried (fun())? called if it comes to no attempt
function skill_use.aim(user, aim, untried)
    local function stop(why)
        skill_use.tell(user, why)
        return untried and untried()
    end
    local function why_unready()
        return skill_use.frozen(user) or aim.unready and aim.unready(user)
    end
    local unready = why_unready()
    if unready then
        return stop(unready)
    end
    skill_use.tell(user, aim.question)
    target.pick(user, function(picked)
        if picked.kind ~= "object" then
            return stop()
        end
        local why = why_unready() or aim.refusal and aim.refusal(user, picked.serial)
        if why then
            return stop(why)
        elseif not aim.quiet then
            skill_use.reveal(user)
        end
        skill_use.tell(user, aim.attempt(user, picked.serial))
    end, { reach = aim.reach or 8, intent = aim.intent, source = user })
end

---Each player's latest press of a button, while its cursor is up.
---@type table<integer, table>
local presses = {}

events.on("before_skill_use", function(use)
    presses[use.serial] = nil
end)

events.on("character_left_world", function(character)
    presses[character.serial] = nil
end)

---The script of a skill that is used on something. A use that comes to no attempt costs no wait.
---@param aim Aim
---@return table
function skill_use.aimed(aim)
    return {
        on_use = function(user)
            local press = {}
            presses[user] = press
            skill_use.aim(user, aim, function()
                if presses[user] == press then -- or else the wait is another skill's
                    skill.set_wait(user, 0)
                end
            end)
        end,
    }
end

---The script of a skill that takes no target.
---@param refusal fun(user: integer): Words? why it cannot be tried, which costs no wait
---@param attempt fun(user: integer): Words? gives the outcome
---@return table
function skill_use.direct(refusal, attempt)
    return {
        on_use = function(user)
            local why = refusal(user)
            skill_use.tell(user, why or attempt(user))
            return why and 0
        end,
    }
end

---The script of a skill whose button only says how it is used.
---@param advice string
---@return table
function skill_use.advice(advice)
    return {
        on_use = function(user)
            mobile.message(user, advice)
            return 0
        end,
    }
end

---Why a player cannot use a tool, if it is not among the player's things.
---@param user integer
---@param tool integer
---@return string?
function skill_use.lacks(user, tool)
    return item.owner(tool) ~= user and "That must be in your backpack." or nil
end

---The script of an item whose double click replaces what would happen.
---@param use fun(user: integer, serial: integer): Words? gives the outcome
---@return table
function skill_use.item(use)
    return {
        on_use = function(serial, user)
            skill_use.tell(user, mobile.is_dead(user) and "The dead cannot use that." or use(user, serial))
            return true
        end,
    }
end

---The script of a tool that is carried, and used on something.
---@param aim Aim
---@return table
function skill_use.tool(aim)
    return skill_use.item(function(user, tool)
        skill_use.aim(user, setmetatable({
            unready = function() return skill_use.lacks(user, tool) or aim.unready and aim.unready(user) end,
            attempt = function(_, serial) return aim.attempt(user, serial, tool) end,
        }, { __index = aim }))
    end)
end

return skill_use
