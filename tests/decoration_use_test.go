package tests

import (
	"testing"

	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

func TestADecorationWithNoUseSaysSo(t *testing.T) {
	f := newFurnished(t, decoration("type = 'TrainingDummy'\nitem_id = 0x1070", [2]int{1, 0})+decoration("template = 'bell'", [2]int{0, 1}),
		shardtest.Options{Files: map[string]string{
			"templates/items/bell.toml": `item = { id = "bell", item_id = 0x1C12, script_id = "bell" }`,
			"scripts/items/bell.lua":    `bell = { on_use = function(_, user) mobile.message(user, "Ding.") end }`,
		}})
	for want, item := range map[string]shardtest.Thing{"Using that does nothing on this shard.": f.only(1, 0), "Ding.": f.only(0, 1)} {
		if got := textsDuring(f.ann, func() { f.ann.Do(f.ann.Use(item.Serial)) }); got != want {
			t.Errorf("Ann is told %q, want %q", got, want)
		}
	}
}

func TestFurnitureOpensTheWindowOfItsGraphicAndHoldsNoMoreThanABackpack(t *testing.T) {
	const crate = 0xE3C
	f := newFurnished(t, decoration("type = 'LargeCrate'\nitem_id = 0xE3C", [2]int{1, 0})+
		decoration("type = 'LibraryBookcase'\nitem_id = 0xA97", [2]int{1, 1})+
		decoration("type = 'Fillable'\nitem_id = 0x3001", [2]int{1, -1})+
		decoration("type = 'Fillable'\ntemplate = 'casket'", [2]int{0, 1}),
		shardtest.Options{
			Land:  terraintest.New(256, 256).Describe(crate, terrain.ItemInfo{Name: "crate", Flags: terrain.Container}).Atlas(),
			Files: map[string]string{"templates/items/casket.toml": `item = { id = "casket", item_id = 0xE43, container_gump = 9 }`},
		})
	for want, container := range map[uint16]shardtest.Thing{0x44: f.only(1, 0), 0x4D: f.only(1, 1), 0x3C: f.only(1, -1), 9: f.only(0, 1)} {
		f.ann.Do(f.ann.Use(container.Serial))
		if got := bot.Get(f.ann.Bot, func(v *bot.View) uint16 { return v.Items[container.Serial].Gump }); got != want {
			t.Errorf("the window is %#x, want %#x", got, want)
		}
	}
	f.Lua("for _ = 1, 130 do item.move_into(item.create('sword', 0, 1, 1, 0), %v) end", f.only(1, 0))
	f.Expect("125", "#item.contents(%v)", f.only(1, 0))
}
