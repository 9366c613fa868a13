-- A healer looks for ghosts, goes to meet them, and offers them life. It also trades and teaches.
local behaviour = require("common.behaviour")
local resurrection = require("common.resurrection")
local shop = require("common.shop")
local townsperson = require("common.townsperson")
local training = require("common.training")

local healing = {}

local SIGHT = 8
local OFFER_RANGE = 4
local GHOSTS_CONSIDERED = 8
local SECONDS_BETWEEN_OFFERS = 20

---Gives the client's text with which a healer turns a ghost away, if it does.
---@alias Refusal fun(ghost: integer): integer?

---Such as "2 minutes".
---@param seconds number
---@return string
local function span(seconds)
    local count, unit = math.ceil(seconds), "second"
    if seconds > 2 * 3600 then
        count, unit = math.ceil(seconds / 3600), "hour"
    elseif seconds > 90 then
        count, unit = math.floor(seconds / 60 + 0.5), "minute"
    end
    return ("%d %s%s"):format(count, unit, count == 1 and "" or "s")
end

---What a healer adds to a refusal: how long the ghost's offence will be held against it.
---@param ghost integer
---@return string?
local function outlook(ghost)
    local left = mobile.sentence(ghost)
    if mobile.is_murderer(ghost) then
        return left.murderer > 0 and ("Thy murders will be held against thee for %s more."):format(span(left.murderer))
            or "Thy murders are not forgiven. Seek a healer who asks no questions."
    end
    return left.criminal > 0 and ("Thy crime will be forgotten in %s. Come to me then."):format(span(left.criminal)) or nil
end

---@param serial integer
---@param ghost integer
---@param refusal Refusal
---@return boolean refused
local function turns_away(serial, ghost, refusal)
    local refused = refusal(ghost)
    if refused then
        npc.say_cliloc(serial, refused)
        npc.say(serial, outlook(ghost) or "")
    end
    return refused ~= nil
end

---@param serial integer
---@param ghost integer
---@param refusal Refusal
local function offer(serial, ghost, refusal)
    npc.look_at(serial, ghost)
    if turns_away(serial, ghost, refusal) then
        return
    end
    npc.say(serial, "Thy time is not yet come. Wilt thou live again?")
    resurrection.offer(ghost, serial, "The healer can bring you back to life.", function()
        return not turns_away(serial, ghost, refusal)
    end)
end

---@param serial integer
---@param refusal Refusal
local function think(serial, refusal)
    local ghosts = npc.ghosts_in_sight(serial, SIGHT, GHOSTS_CONSIDERED)
    for _, ghost in ipairs(ghosts) do
        local at = mobile.location(ghost)
        if npc.distance_to(serial, at.x, at.y) <= OFFER_RANGE then
            if behaviour.cooled_down(ghost, "healer.next_offer", SECONDS_BETWEEN_OFFERS) then
                offer(serial, ghost, refusal)
            end
        elseif ghost == ghosts[1] and behaviour.tiles_from_home(serial, at) <= SIGHT then
            npc.walk_to(serial, at.x, at.y, at.z, OFFER_RANGE)
        end
    end
    if #ghosts == 0 then
        behaviour.rest(serial, SIGHT)
    end
end

---The hooks of a healer's script.
---@param script_id string
---@param job string its answer to "job"
---@param refusal Refusal
---@return table
function healing.hooks(script_id, job, refusal)
    local hooks = townsperson.hooks(script_id, { job })

    ---@param serial integer
    function hooks.on_think(serial)
        think(serial, refusal)
    end

    return training.add(shop.add(hooks))
end

return healing
