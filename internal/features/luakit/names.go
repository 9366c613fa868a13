package luakit

import "moonstone/lua/script"

// The ids of templates, as package script has them.
var ItemTemplates, AnyItemTemplates, MobileTemplates, LootTables = script.ItemTemplates, script.AnyItemTemplates, script.MobileTemplates, script.LootTables
