-- A book from a shop gets its text when it is first opened. The engine then shows it.

bound_book = {}

local BLANK = { red_book = true, blue_book = true }

---@param serial integer
---@param user integer
function bound_book.on_use(serial, user)
    if not item.get_prop(serial, "book.template") then
        local template = item.template(serial)
        book.write(serial, BLANK[template] and "blank_book" or template, user)
        mobile.message(user, BLANK[template] and "The pages are blank, and yours to write in." or "You are the first to open it.")
    end
end
