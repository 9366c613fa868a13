-- A tile of fire, poison or paralysis.
local fields = require("magery.fields")

magic_field = { on_move_over = fields.touch, on_npc_move_over = fields.touch }
