-- The public moongate's gump. Players' macros rely on its type id and on its buttons' numbers.

return {
    ID = "public_moongate",
    TYPE_ID = 0xB960,
    X = 120,
    Y = 90,
    RANGE = 1,

    CLOSE_BUTTON = 1,
    -- To these is added the place in data.lua, from 1.
    GROUP_BUTTON = 1000,
    DESTINATION_BUTTON = 2000,

    MARGIN = 18,
    PANES_Y = 88,
    ROWS_Y = 116,
    GROUPS = { pane_x = 18, width = 130, x = 24, pitch = 26 },
    DESTINATIONS = { pane_x = 160, width = 282, x = 180, pitch = 24, per_column = 20 },

    HUE = { text = 1152, selected = 1153, unselected = 1102 },
}
