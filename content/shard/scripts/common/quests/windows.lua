-- What a player sees of quests: what an NPC says, and the journal.
local progress = require("common.quests.progress")

local windows = {}

local WIDTH, HEIGHT, MARGIN, ROW = 400, 300, 20, 22
local WHITE, GOLD, GREEN = 1152, 53, 68
local PARAGRAPH = '<basefont color="#F0E8D8">%s</basefont>'

---@param id string
---@return GumpBuilder
local function frame(id)
    local g = gump.create(id, 80, 80)
    g:background({ gump = 9200, width = WIDTH, height = HEIGHT })
    g:image_tiled({ x = 10, y = 10, gump = 2624, width = WIDTH - 20, height = HEIGHT - 20 })
    return g
end

---@param g GumpBuilder
---@param y integer
---@param hue integer
---@param text string
local function line(g, y, hue, text)
    g:label_cropped({ x = MARGIN, y = y, width = WIDTH - 2 * MARGIN, height = ROW, hue = hue, text = text })
end

---@param g GumpBuilder
---@param y integer
---@param height integer
---@param text string
local function paragraph(g, y, height, text)
    g:html({ x = MARGIN, y = y, width = WIDTH - 2 * MARGIN, height = height, text = PARAGRAPH:format(gump.escape(text)) })
end

---@param g GumpBuilder
---@param x integer
---@param label string
---@param on_click function?
local function button(g, x, label, on_click)
    g:button({ x = x, y = HEIGHT - 44, up = 4005, down = 4007, on_click = on_click or function() end })
    g:text({ x = x + 36, y = HEIGHT - 42, hue = WHITE, text = label })
end

---Shows what an NPC says. With on_accept it is an offer, which holds while the player stays near.
---@param player integer
---@param speaker integer
---@param quest Quest
---@param words string
---@param on_accept function?
function windows.speech(player, speaker, quest, words, on_accept)
    local g = frame("quest_speech")
    line(g, MARGIN, GOLD, quest.title)
    line(g, MARGIN + ROW, WHITE, mobile.name(speaker) .. " says:")
    paragraph(g, MARGIN + 2 * ROW + 8, HEIGHT - 130, words)
    if on_accept then
        button(g, MARGIN, "Accept", on_accept)
        button(g, 160, "Not now")
    else
        button(g, MARGIN, "Close")
    end
    gump.send(player, g, {}, { source = speaker })
end

---@param g GumpBuilder
---@param quest Quest
---@param player integer
local function entry(g, quest, player)
    local step, done = progress.step(quest, player), progress.is_done(quest, player)
    local status = step and "Under way" or done and "Done" or "Not begun"
    line(g, MARGIN + ROW + 8, GOLD, quest.title)
    line(g, MARGIN + 2 * ROW + 8, done and GREEN or WHITE, status)
    paragraph(g, MARGIN + 3 * ROW + 16, 100, step and step.task or done and quest.steps[#quest.steps].reply or quest.rumour)
    local goals, y = progress.goals(quest, player), HEIGHT - 96
    for _, name in ipairs({ "kill", "collect" }) do
        local goal = goals[name]
        if goal then
            line(g, y, goal.has == goal.needs and GREEN or WHITE, progress.describe(goal))
            y = y + ROW
        end
    end
end

---Shows a page for each of some quests.
---@param player integer
---@param quests Quest[]
function windows.journal(player, quests)
    local g = frame("quest_journal")
    line(g, MARGIN, WHITE, "Quest journal")
    button(g, MARGIN, "Close")
    if #quests == 0 then
        line(g, MARGIN + ROW + 8, WHITE, "Nobody has work for you.")
    end
    g:pager({ previous = { x = WIDTH - 100, y = HEIGHT - 44 }, next = { x = WIDTH - 56, y = HEIGHT - 44 } })
    for i, quest in ipairs(quests) do
        g:paginate(i, 1)
        entry(g, quest, player)
    end
    gump.send(player, g, {}, { source = false })
end

return windows
