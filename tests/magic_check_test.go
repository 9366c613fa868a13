package tests

import (
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/content"
	"moonstone/internal/doctest"
	"moonstone/tests/shardtest"
)

func spellsFolder(spells string) fstest.MapFS {
	return fstest.MapFS{
		"data/spells.toml":           {Data: []byte(spells)},
		"templates/items/magic.toml": {Data: []byte(`item = [{ id = "ash", item_id = 1 }, { id = "scroll", item_id = 2 }]`)},
	}
}

const firstSpell = "[[spell]]\nid = 1\nkey = \"zap\"\nname = \"Zap\"\ncircle = 1\nscroll = \"scroll\"\n"

func TestBadSpellsAreReportedByLine(t *testing.T) {
	const second = "[[spell]]\nname = \"Two\"\ncircle = 2\n"
	for more, want := range map[string]string{
		`reagents = [{ template = "asj" }]`:                        `:7: unknown item template "asj"`,
		`reagents = [{ amount = 2 }]`:                              ":7: ",
		`target = "mobil"`:                                         `did you mean "mobile"`,
		`cast_delay_scale = 11`:                                    ":7: cast_delay_scale",
		`script = "spells/zap.lua"`:                                ":7: script must be a lower-case Lua name",
		second + "id = 1\nkey = \"two\"":                           ":10: id 1 is also that of zap, at line 1",
		second + "id = 65\nkey = \"two\"":                          ":10: id",
		second + "id = 2\nkey = \"zap\"":                           `:11: the key "zap" is also`,
		second + "id = 2\nkey = \"two\"\nscroll = \"scroll\"":      ":12: a scroll is known by its item_id",
		second + "id = 2":                                          ":7: ",
		"[[circle]]\nnumber = 9":                                   ":8: number",
		"[[circle]]\nnumber = 1\n[[circle]]\nnumber = 1\nmana = 3": ":10: circle 1 is given twice",
	} {
		_, problems := content.Load(spellsFolder(firstSpell + more))
		if got := problems.Errors().String(); len(problems.Errors()) != 1 || !strings.HasPrefix(got, "data/spells.toml:") || !strings.Contains(got, want) {
			t.Errorf("%s\ngave %s, want %s", more, got, want)
		}
	}
	catalog, problems := content.Load(spellsFolder(firstSpell + "cast_delay_scale = 2\n[[circle]]\nnumber = 1\nmana = 3\ndelay = 1"))
	if len(problems) > 0 || catalog.Spells.All[0].Cost.Mana != 3 || catalog.Spells.All[0].Cost.Delay.Seconds() != 2 {
		t.Errorf("a circle's own numbers are not used: %v", problems)
	}
}

func FuzzSpells(f *testing.F) {
	f.Add(firstSpell + `reagents = ["ash", { template = "ash", amount = 2 }]` + "\n[[circle]]\nnumber = 1\nmana = 3")
	f.Add("circle = 1\nspell = [1, { circle = 0, id = [] }]")
	f.Fuzz(func(t *testing.T, text string) {
		catalog, _ := content.Load(spellsFolder(text))
		for _, spell := range catalog.Spells.All {
			for _, reagent := range spell.Reagents {
				if reagent.Item == nil || reagent.Amount < 1 {
					t.Errorf("%s has the reagent %+v", spell.ID, reagent)
				}
			}
		}
	})
}

func TestCheckKnowsTheSpellsFolder(t *testing.T) {
	w := magicWorld(t, shardtest.Options{Files: map[string]string{
		"scripts/spells/unwriten.lua": `unwriten = { cast = function(caster) spell.cast(caster, "zip"); spell.kast(caster) end }`,
	}})
	got := w.Scripts.Check().String()
	for _, want := range []string{
		"data/spells.toml:8: warning: the spell unwritten has no file scripts/spells/unwritten.lua",
		`unwriten.lua:1: warning: no spell of data/spells.toml has the key or the script "unwriten", so this is never cast; did you mean "unwritten"`,
		`"zip"`, `Moonstone does not have spell.kast; did you mean "cast"`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
	if strings.Contains(got, "noted") {
		t.Errorf("a sound script is blamed:\n%s", got)
	}
}

func TestTheManualsSpellWorks(t *testing.T) {
	files := doctest.Files(t, "magic.md")
	files["templates/items/ash.toml"] = `item = [{ id = "sulfurous_ash", item_id = 0x0F8C }]`
	w := magicWorld(t, shardtest.Options{Files: files})
	ann, imp := joinMage(w, "Ann"), w.NPC("imp", besideStart(12))
	if ann.castAt(5, ann.Serial); !ann.Heard("Aim it at someone else.") {
		t.Error("check does not refuse")
	}
	ann.castAt(5, imp.Serial)
	w.Expect("495 8", `mobile.stats(%v).hits, item.count(%v, "ash")`, imp, ann.Thing)
}
