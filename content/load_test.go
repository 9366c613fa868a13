package content

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

const (
	mobiles = "templates/mobiles/a.toml"
	items   = "templates/items/a.toml"
	jsonDoc = "templates/items/a.json"
	loots   = "templates/loots/a.toml"
	lists   = "templates/npc_lists/a.toml"
	spawns  = "templates/spawns/ilshenar/a.toml"
	cat     = "[[mobile]]\nid = 'cat'\nbody = 201\n"
	area    = "areas = [{x1 = 1, y1 = 2, x2 = 3, y2 = 4}]\n"
)

type files map[string]string

func (f files) fs() fstest.MapFS {
	shard := fstest.MapFS{}
	for name, text := range f {
		shard[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return shard
}

func mustLoad(t testing.TB, shard fs.FS) *template.Catalog {
	t.Helper()
	catalog, problems := Load(shard)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return catalog
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// A line that ends in "#! text" must draw one problem holding that text, and no other line any.
func TestEveryMistakeIsReportedOnceAtItsLine(t *testing.T) {
	shard := files{
		"scripts/mobiles/wander.lua":     "",
		"moonstone.toml":                 "[world]\ntick_ms = 0 #! from 1 to 1000\nstarting_items = ['dor'] #! warning: new characters",
		"data/names.toml":                "[[names]]\nid = 'male'\nnames = [] #! is empty",
		"templates/mobile/a.toml":        `#! did you mean "mobiles"`,
		"templates/gumps/a.toml":         "not read",
		"templates/regions/a.toml":       "#! regions belong in templates/regions/<map>/",
		"templates/regions/malas/a.toml": "[[region]]\nid = 'luna'\n" + area,
		regions: `
[[region]] #! needs areas
id = "bare"
music = "Britian1" #! did you mean "Britain1"
[[region]]
id = "abroad"
parent = "luna" #! is on malas
areas = [
  { x1 = 1, y1 = 1, x2 = 2, y2 = 2, z1 = 5, z2 = 0 }, #! reversed
  { x1 = 1, y1 = 1, x2 = 2304, y2 = 2 }, #! off ilshenar
]
[[region]]
id = "loop"
parent = "loop" #! cycle
` + area,
		mobiles: cat + `
[[mobile]]
id = "cat" #! already declared at templates/mobiles/a.toml:2
[[mobile]] #! needs id
strenggth = 5 #! did you mean "strength"
[[mobile]]
id = "abstract"
[[mobile]]
id = "orphan"
base_id = "cta" #! did you mean "cat"
comment = """
several
lines"""
script_id = "wandr" #! did you mean "wander"
gender = "random"
name_list = "{gender}" #! unknown name list "female"
notoriety = "inocent" #! did you mean "innocent"
strength = "96-120" #! write "1d25+95"
fame = "1d4-2" #! gives -1 to 2
armor = "2d" #! expected a number
skin_hue = "9-5" #! runs backwards
flee_at = 101 #! from -1 to 100
opens_doors = 1 #! true or false
flee_at = 5 #! already set on line
loot = [
  "fine",
  "missing", #! unknown loot table
]
[mobile.skills]
magerry = 5 #! did you mean "magery"
tactics = 121 #! from 0 to 120
[[mobile.equipment]]
items = ["shapeless"] #! give it an item_id
[[mobile.equipment]] #! needs items
hue = 1
[[mobile]]
id = "egg"
base_id = "hen"
[[mobile]]
id = "hen"
base_id = "egg" #! cycle: egg -> hen -> egg
[[mobile]]
name = "unclosed #! not valid TOML
id = "after_bad_syntax"
body = 0 #! from 1 to 65535
[[mobile] #! not valid TOML
id = "lost"
[[item]] #! expected mobile`,
		items: `[[item]]
id = "shapeless"
[[item]]
id = "bad"
weight = 0.125 #! two decimals
rarity = "random_of:rare,epik" #! did you mean "epic"
damage_min = 9
damage_max = 2 #! is above
base_item = "door" #! called base_id`,
		loots: `[[loot]]
id = "fine"
entries = [{item_id = "door"}]
[[loot]]
id = "bad"
entries = [
  {loot_template_id = "bad"}, #! cycle
  {loot_template_id = "fine", amount = 5000}, #! the limit is 1000
  {loot_template_id = "fine", item_id = "door"}, #! not both
]`,
		lists: "[[npc_list]]\nid = 'a'\nentries = [{mobile_id = 'cat', weight = 0}] #! nothing to pick\n" +
			"[[npc_list]]\nid = 'b'\nentries = [{npc_list_id = 'b'}] #! cycle",
		spawns: `[[spawn]]
id = "a"
map = "felucca" #! warning: map is ignored
mobile_ids = ["orphan", "after_bad_syntax", "abstract"] #! "abstract" cannot be spawned
item_ids = ["door"] #! not both
min_minutes = 5
max_minutes = 1 #! is above
areas = [
  {x1 = 1, y1 = 1, x2 = 2304, y2 = 5}, #! off ilshenar
  {x1 = 1, y1 = 9, x2 = 2, y2 = 5}, #! reversed
  {x1 = 1, y1 = 1, x2 = 2}, #! needs y2
]
[[spawn]] #! nothing to spawn
id = "b"
aeras = [] #! did you mean "areas"`,
		"templates/spawns/feluca/a.toml": `#! did you mean "felucca"`,
	}
	catalog, problems := Load(shard.fs())
	reported := map[string]string{}
	for _, p := range problems {
		place := fmt.Sprintf("%s:%d", p.File, p.Line)
		if reported[place] != "" {
			t.Errorf("a second problem: %v", p)
		}
		reported[place] = p.String()
	}
	for name, text := range shard {
		for i, line := range strings.Split(text, "\n") {
			place := fmt.Sprintf("%s:%d", name, i+1)
			if _, want, marked := strings.Cut(line, "#! "); marked != (reported[place] != "") || !strings.Contains(reported[place], want) {
				t.Errorf("%s: %s\n\treported %q", place, line, reported[place])
			}
		}
	}
	if len(catalog.Mobiles) > 0 || problems.Err() == nil || len(problems.Warnings()) != 3 {
		t.Errorf("%d mobiles came through, with the warnings\n%v", len(catalog.Mobiles), problems.Warnings())
	}
}

func TestJSONMistakesHaveTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"[\n{\"id\": \"a\",\n\"itemID\":\n1}]": `:3: unknown key "itemID"; did you mean "itemId"?`,
		"[\n{\"id\": \"a\",\n}]":               ":3: not valid JSON",
		`{"id": "a "}`:                         ":1: id \"a \" starts or ends with a space",
		"[\n\n7]":                              ":3: item must be a table",
		"{\"id\": \"caf\xe9\"}":                ":1: id is not valid UTF-8",
	} {
		if _, problems := Load(files{jsonDoc: text}.fs()); len(problems) != 1 || !strings.Contains(problems.String(), want) {
			t.Errorf("%q: got %v, want %s", text, problems, want)
		}
	}
}

func TestEmptyFolderHasOnlyTheEnginesItems(t *testing.T) {
	catalog := mustLoad(t, fstest.MapFS{})
	ids := []string{
		template.BackpackID, template.GoldID, template.BankBoxID, template.CheckID, template.DoorID,
		template.CorpseID, template.PlayerCorpseID, template.ShroudID, template.DeathRobeID, "gargish_robe", "trade_tray",
		template.DecorationID, template.DecorationDoorID, template.DecorationLightID, template.DecorationFillableID,
		template.DecorationTeleporterID, template.DecorationKeywordTeleporterID,
	}
	slices.Sort(ids)
	for i, id := range ids {
		if item := catalog.Item(id); item == nil || item.Index != i || len(catalog.Items) != len(ids) {
			t.Errorf("%s is %+v", id, item)
		}
	}
	own := mustLoad(t, files{items: "[[item]]\nid = 'door'\nitem_id = 7"}.fs())
	same(t, "a shard's own door", own.Item(template.DoorID).Graphic, 7)
}

func TestFilesAsPeopleSaveThemLoadAlike(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("[[spawn]]\r\nid='s'\r\nmobile_ids=['cat']\r\n" + area)
	catalog := mustLoad(t, files{
		"Templates/MOBILES/deep/Cat.TOML":   "\ufeff\r\n" + strings.ReplaceAll(cat+"script_id = 'purr'", "\n", "\r\n"),
		"Templates/Spawns/Ter_Mur/a.toml":   wide,
		"Templates/Items/empty.JSON":        "\ufeff\r\n",
		"Scripts/Mobiles/Purr.LUA":          "",
		"Templates/MOBILES/.#cat.toml":      cat,
		"Templates/MOBILES/._cat.toml":      "\x00\x05",
		"Templates/MOBILES/cat.toml~":       cat,
		"Templates/MOBILES/cat.toml.bak":    cat,
		"Templates/MOBILES/README.md":       "notes",
		"Templates/MOBILES/.git/stale.toml": cat,
	}.fs())
	same(t, "header", catalog.Mobile("cat").Header, template.Header{ID: "cat", File: "Templates/MOBILES/deep/Cat.TOML", Line: 2})
	same(t, "facet", catalog.Spawn("s").Facet, geo.TerMur)
}

func TestFilesFindsAFolderInAnyCase(t *testing.T) {
	shard := files{"Scripts/MOBILES/b.lua": "", "Scripts/MOBILES/a.LUA": "", "Scripts/MOBILES/.#a.lua": "", "Scripts/init.lua": ""}
	same(t, "files", Files(shard.fs(), "scripts/mobiles"), []string{"Scripts/MOBILES/a.LUA", "Scripts/MOBILES/b.lua"})
}

func TestLinksCannotLeaveTheFolderOrGoRound(t *testing.T) {
	for target, want := range map[string]string{"../../../outside.toml": "link.toml:1: cannot be read", ".": "link.toml"} {
		dir := filepath.Join(t.TempDir(), "shard")
		for _, err := range []error{
			os.MkdirAll(filepath.Join(dir, "templates", "mobiles"), 0o700),
			os.WriteFile(filepath.Join(dir, "..", "outside.toml"), []byte(cat), 0o600),
			os.Symlink(target, filepath.Join(dir, "templates", "mobiles", "link.toml")),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
		shard, err := Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		if _, problems := Load(shard); len(problems.Errors()) != 1 || !strings.Contains(problems.String(), want) {
			t.Errorf("a link to %s gave %v", target, problems)
		}
	}
}

func TestInputPastALimitIsRefused(t *testing.T) {
	deep := strings.Repeat("[", 100) + strings.Repeat("]", 100)
	for _, c := range []struct{ file, text, want string }{
		{items, strings.Repeat(" ", document.MaxFileBytes+1), "larger than 8 MiB"},
		{items, "item = " + deep, "nested more than 32"},
		{items, strings.Repeat("a.", 100) + "a = 1", "nested more than 32"},
		{jsonDoc, deep, "nested more than 32"},
	} {
		if _, problems := Load(files{c.file: c.text}.fs()); !strings.Contains(problems.String(), c.want) {
			t.Errorf("want %q, got %v", c.want, problems)
		}
	}
}

// chain is n mobiles, each declared before its base.
func chain(n int, base string) fs.FS {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "[[mobile]]\nid = 'm%d'\nbase_id = '%s%d'\nskills.magery = %d\n", i, base, i+1, i%100)
	}
	fmt.Fprintf(&text, "[[mobile]]\nid = 'm%d'\nbody = 17\n", n)
	return files{mobiles: text.String()}.fs()
}

func TestDeepChainInheritsFromItsRoot(t *testing.T) {
	same(t, "body", mustLoad(t, chain(10_000, "m")).Mobile("m0").Body, template.Some(17))
}

func BenchmarkLoad(b *testing.B) {
	shards := []fs.FS{Default(), chain(10_000, "m"), chain(100_000, "m"), chain(10_000, "x"), chain(100_000, "x")}
	for i, name := range []string{"default", "chain_10k", "chain_100k", "dangling_10k", "dangling_100k"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Load(shards[i])
			}
		})
	}
}

func FuzzLoad(f *testing.F) {
	names := []string{mobiles, items, loots, lists, spawns, namesFile, jsonDoc}
	for i, text := range []string{
		cat + "race='elf'\nhair=[]\nskills.magery='2d6'\n[[mobile.equipment]]\nitems=['door']",
		"[[item]]\nid='a'\nbase_id='door'\nhue='hue(1:2)'\nrarity='random_of'",
		"[[loot]]\nid='a'\nentries=[{item_id='door',amount='1-2'},{weight=2}]",
		"[[npc_list]]\nid='a'\n[[npc_list.entries]]\nmobile_id='dog'",
		"[[spawn]]\nid='a'\nmobile_ids=['dog']\nmax_minutes=1.5\n" + area,
		"[[names]]\nid='a'\nnames=['b']",
		`[{"id":"a","base_item":"door","tags":["b"],"name":null}]`,
	} {
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		catalog, problems := Load(files{names[int(which)%len(names)]: text, "templates/mobiles/b.toml": "[[mobile]]\nid='dog'\nbody=217"}.fs())
		for _, p := range problems {
			if p.Line < 1 || p.Line > len(text)+2 || p.Cause == "" {
				t.Errorf("a problem with no place or no cause: %+v", p)
			}
		}
		rollEverything(t, catalog)
	})
}

func TestOptionsForgiveMissingScriptsAndKeepFaultyTemplates(t *testing.T) {
	shard := files{mobiles: cat + "script_id = 'purr'\n"}.fs()
	catalog, problems := Load(shard)
	same(t, "errors and mobiles", []int{len(problems.Errors()), len(catalog.Mobiles)}, []int{1, 0})
	catalog, problems = Load(shard, KeepFaultyTemplates)
	same(t, "errors and kept mobiles", []int{len(problems.Errors()), len(catalog.Mobiles)}, []int{1, 1})
	catalog, problems = Load(shard, ForgiveMissingScripts)
	same(t, "errors and warnings", []int{len(problems.Errors()), len(problems.Warnings())}, []int{0, 1})
	same(t, "script", catalog.Mobile("cat").Script.ID, "purr")
	same(t, "missing", catalog.MissingScripts, map[string]bool{"scripts/mobiles/purr.lua": true})
}

func TestASyntaxErrorIsNotBuriedUnderTheIdsThatItHides(t *testing.T) {
	for file, c := range map[string]struct{ text, want string }{
		items:   {"[[item]]\nid =\u00a0'pelt'\nitem_id = 1", ":2: not valid TOML: U+00A0"},
		jsonDoc: {`{"id": "pelt",}`, ":1: not valid JSON"},
	} {
		_, problems := Load(files{
			file: c.text, mobiles: cat + "equipment = [{ items = ['pelt'] }]",
			loots:                    "[[loot]]\nid = 'remains'\nentries = [{ item_id = 'pelt' }]",
			"templates/items/b.toml": "[[item]]\nid = 'fur'\nbase_id = 'pelt'\n[[item]]\nid = 'rug'\nbase_id = 'fur'",
			"templates/shops/a.toml": "[[shop]]\nid = 'furrier'\nvendors = ['cat']\nbuy = [{ item = 'rug', price = 1 }]",
			spawns:                   "[[spawn]]\nid = 'den'\nitem_ids = ['pelt', 'rug']\n" + area,
		}.fs())
		if len(problems) != 1 || !strings.HasPrefix(problems.String(), file+c.want) {
			t.Errorf("want only %s%s, got:\n%s", file, c.want, problems)
		}
	}
}
