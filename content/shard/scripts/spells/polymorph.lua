-- Another body, with the same stats and skills.
local magery = require("common.magery")

polymorph = {}

local FORMS = {
    { name = "Chicken", body = 208 },
    { name = "Dog", body = 217 },
    { name = "Wolf", body = 225 },
    { name = "Panther", body = 214 },
    { name = "Gorilla", body = 29 },
    { name = "Black bear", body = 211 },
    { name = "Grizzly bear", body = 212 },
    { name = "Polar bear", body = 213 },
    { name = "Man", body = 400, hue = 0x3EA },
    { name = "Woman", body = 401, hue = 0x3EA },
    { name = "Slime", body = 51 },
    { name = "Orc", body = 17 },
    { name = "Lizardman", body = 35 },
    { name = "Gargoyle", body = 4 },
    { name = "Ogre", body = 1 },
    { name = "Troll", body = 54 },
    { name = "Ettin", body = 2 },
    { name = "Daemon", body = 9 },
}

---@type SpellHook
function polymorph.check(caster)
    if mobile.is_disguised(caster) then
        return "You are in another guise already."
    end
end

---@type SpellHook
function polymorph.cast(caster, _, info)
    local function become(choice)
        local form = FORMS[choice]
        if form and mobile.disguise(caster, { body = form.body, hue = form.hue or 0 }, magery.duration(caster)) then
            magery.show(caster, caster, info)
        else
            mobile.message(caster, "You keep your shape.")
        end
    end
    if not mobile.is_player(caster) then
        return become(math.random(#FORMS))
    end
    local names = {}
    for i, form in ipairs(FORMS) do
        names[i] = form.name
    end
    old_menu.question(caster, "What will you become?", names, become)
end
