package moongate

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moonstone/content"
	"moonstone/content/template"
)

const (
	itemsPerFile, mobilesPerFile = 30, 15
	placements                   = 32_800
	messagesPerLanguage          = 5600
)

var (
	small    = os.DirFS("testdata/root")
	mapNames = []string{"felucca", "trammel", "ilshenar", "malas", "tokuno", "termur"}
)

// generator grows the small folder to the size of Moongate's.
type generator struct {
	tb    testing.TB
	dir   string
	files fs.FS
}

func fullFolder(tb testing.TB) fs.FS {
	g := generator{tb: tb, dir: tb.TempDir()}
	if err := os.CopyFS(g.dir, small); err != nil {
		tb.Fatal(err)
	}
	g.files = os.DirFS(g.dir)
	g.scripts()
	g.templates()
	g.decorations()
	g.data()
	return g.files
}

// add appends to a file, which it creates if need be.
func (g generator) add(name, text string) {
	name = filepath.Join(g.dir, name)
	before, _ := os.ReadFile(name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		g.tb.Fatal(err)
	}
	if err := os.WriteFile(name, append(before, "\n"+text...), 0o644); err != nil {
		g.tb.Fatal(err)
	}
}

func count(files fs.FS, folder, extension string) (n int) {
	for _, name := range content.Files(files, folder) {
		if strings.HasSuffix(name, extension) {
			n++
		}
	}
	return n
}

// fill adds files, numbered from 0, until a folder has so many of their kind.
func (g generator) fill(folder, extension string, total int, file func(i int) (name, text string)) {
	for i := range total - count(g.files, folder, extension) {
		name, text := file(i)
		g.add(folder+"/"+name+extension, text)
	}
}

func repeat(n int, part func(i int) string) string {
	var whole strings.Builder
	for i := range n {
		whole.WriteString(part(i))
	}
	return whole.String()
}

// script is a file of some 150 lines whose table has one hook.
func script(table, hook string, n int) (name, text string) {
	return table, fmt.Sprintf("local shared = require(\"common.shared_%d\")\n%s = {}\n", n%22, table) + repeat(12, func(i int) string {
		return fmt.Sprintf(`local function step_%d(serial)
    local at, stats = mobile.location(serial), mobile.stats(serial)
    if not at or stats.hits < %[1]d then
        return shared.refuse(serial)
    end
    for _, other in ipairs(world.mobiles_in_range(at.map, at.x, at.y, %[1]d)) do
        effect.on(other, EffectGraphicType.SparkleSwirl, { speed = 9, duration = 20 })
        mobile.message(other, localization.get(30001, mobile.name(serial)))
    end
    return mobile.body_type(serial) == BodyType.Human
end
`, i)
	}) + fmt.Sprintf("function %s.%s(serial)\n%send\n", table, hook, repeat(12, func(i int) string { return fmt.Sprintf("    step_%d(serial)\n", i) }))
}

func (g generator) scripts() {
	g.fill("scripts/common", ".lua", 22, func(i int) (string, string) {
		return fmt.Sprint("shared_", i), "return { refuse = function(serial) return mobile.message_cliloc(serial, 500118) end }"
	})
	g.fill("scripts/spells", ".lua", 60, func(i int) (string, string) { return script(fmt.Sprint("spell_", i), "cast", i) })
	g.fill("scripts/items", ".lua", 46, func(i int) (string, string) { return script(fmt.Sprint("thing_", i), "on_use", i) })
	g.fill("scripts/mobiles", ".lua", 11, func(i int) (string, string) { return script(fmt.Sprint("being_", i), "on_speech", i) })
	g.fill("scripts/gumps", ".lua", 14, func(i int) (string, string) { return script(fmt.Sprint("form_", i), "press", i) })
	g.fill("scripts/skills", ".lua", 9, func(i int) (string, string) { return script(template.SkillNames[i], "on_use", i) })
}

func (g generator) templates() {
	g.fill("templates/items", ".toml", 252, func(file int) (string, string) {
		return fmt.Sprint("more/items_", file), repeat(itemsPerFile, func(i int) string {
			n := file*itemsPerFile + i
			return fmt.Sprintf("[[item]]\nid = \"item_%d\"\nname = \"thing %[1]d\"\nitem_id = %#x\nweight = 1.5\nhue = \"hue(1150:1200)\"\nrarity = \"random_of\"\nscript_id = \"thing_%d\"\n",
				n, 0x3000+n, n%44)
		})
	})
	g.fill("templates/loots", ".toml", 75, func(file int) (string, string) {
		return fmt.Sprint("loot_", file), fmt.Sprintf("[[loot]]\nid = \"loot_%d\"\n", file) + repeat(30, func(i int) string {
			return fmt.Sprintf("[[loot.entries]]\nitem_id = \"item_%d\"\nweight = %d\n", file*30+i, i+1)
		})
	})
	g.fill("templates/mobiles", ".toml", 46, func(file int) (string, string) {
		return fmt.Sprint("mobiles_", file), repeat(mobilesPerFile, func(i int) string {
			return fmt.Sprintf(`[[mobile]]
id = "mobile_%d"
base_id = "orc"
script_id = "being_%d"
strength = "1d25+95"
loot = ["loot_%d"]
skills = { tactics = "1d20+50", wrestling = 60 }
equipment = [{ items = ["dagger", "bow"] }]
`, file*mobilesPerFile+i, i%10, file)
		})
	})
	g.fill("templates/npc_lists", ".toml", 7, func(file int) (string, string) {
		return fmt.Sprint("list_", file), fmt.Sprintf("[[npc_list]]\nid = \"list_%d\"\nentries = [{ mobile_id = \"mobile_%[1]d\", weight = 2 }, { mobile_id = \"wolf\" }]\n", file)
	})
	g.fill("templates/spawns", ".toml", 123, func(file int) (string, string) {
		return fmt.Sprint(mapNames[file%6], "/spawns_", file), repeat(25, func(i int) string {
			x, y := 100+file*8, 100+i*40
			return fmt.Sprintf("[[spawn]]\nid = \"spawn_%d_%d\"\nnpc_list_ids = [\"list_%d\"]\nmax = 4\ncall = 1\nmin_minutes = 5\nmax_minutes = 10\nareas = [{ x1 = %d, y1 = %d, x2 = %d, y2 = %d }]\n",
				file, i, i%7, x, y, x+20, y+20)
		})
	})
	g.fill("templates/shops", ".toml", 43, func(file int) (string, string) {
		g.add("templates/mobiles/people.toml", fmt.Sprintf("[[mobile]]\nid = \"vendor_%d\"\nbase_id = \"grocer\"", file))
		return fmt.Sprint("shop_", file), fmt.Sprintf("[[shop]]\nid = \"shop_%d\"\nvendors = [\"vendor_%[1]d\"]\n", file) + repeat(30, func(i int) string {
			const rest = "\namount = 20\nhue = 0\nname = \"\"\n"
			return fmt.Sprintf("[[shop.buy]]\nitem = \"item_%d\"\nprice = 20"+rest+"[[shop.sell]]\nitem = \"item_%[1]d\"\nprice = 10"+rest, 100+file*30+i)
		})
	})
	g.fill("templates/books", ".toml", 66, func(i int) (string, string) {
		text := fmt.Sprintf("title = \"Volume %d\"\nauthor = \"Nobody\"\ncontent = %q\n", i, strings.Repeat("Words follow words, and so a page is filled.\n", 60))
		return fmt.Sprint("lore/volume_", i), "item_template = \"readable_book\"\n" + text + repeat(7, func(n int) string { return "[translations." + languages[n+1] + "]\n" + text })
	})
	g.fill("templates/gumps", ".xml", 17, func(i int) (string, string) {
		return fmt.Sprint("form_", i), `<gump><background gump="9200" width="300" height="200"/><label_cropped width="90" height="20" message="1"/><button up="4005" down="4007" on_click="press"/></gump>`
	})
}

// decorations adds the placements, each on a tile of its own, in rows of ten of a type.
func (g generator) decorations() {
	const files, perEntry = 107, 10
	kinds := []string{
		"type = \"Static\"\nitem_id = 0x0B90", "type = \"Static\"\nitem_id = 0x0B5A\nprops = { hue = 0x21, name = \"a bench\" }",
		"type = \"LampPost1\"\nitem_id = 0x0B20\nprops = { light = \"circle300\" }", "type = \"LocalizedSign\"\nitem_id = 0x0BD2\nprops = { label_number = 1016093 }",
		"type = \"MetalDoor\"\nitem_id = 0x0675\nprops = { facing = \"west_cw\" }", "type = \"Teleporter\"\nprops = { point_dest = [990, 990, 0] }",
		"type = \"KeywordTeleporter\"\nprops = { point_dest = [990, 990, 0], substring = \"om\", range = 2, delay = 1 }",
		"type = \"LibraryBookcase\"\nitem_id = 0x0A97", "type = \"Clock\"\nitem_id = 0x104B", "type = \"BulletinBoard\"\nitem_id = 0x1E5E",
	}
	texts := make([]strings.Builder, files)
	for entry := range placements / perEntry {
		x, y := 100+entry%40*25, 100+entry/40*10
		fmt.Fprintf(&texts[entry%files], "[[decoration]]\n%s\nlocations = [%s]\n", kinds[entry%len(kinds)],
			repeat(perEntry, func(i int) string { return fmt.Sprintf("[%d, %d, 0], ", x+2*i, y) }))
	}
	for file := range texts {
		g.add(fmt.Sprintf("templates/decorations/%s/part_%d.toml", mapNames[file%6], file), texts[file].String())
	}
	g.fill("templates/decorations", ".toml", 115, func(i int) (string, string) { return fmt.Sprint("felucca/_aside_", i), "not even TOML" })
}

var languages = []string{"eng", "ita", "ger", "fre", "spa", "por", "pol", "cze"}

func (g generator) data() {
	for _, language := range languages {
		g.add("data/messages/"+language+"/more.toml", "[messages]\n"+repeat(messagesPerLanguage, func(i int) string {
			return fmt.Sprintf("%d = \"This is message %[1]d, which tells {0} something in %s.\"\n", i+1, language)
		}))
	}
	for _, name := range mapNames {
		g.add("data/regions/"+name+".toml", repeat(150, func(i int) string {
			return fmt.Sprintf("[[region]]\nname = \"Shire %d\"\ntype = \"town\"\nweather = \"drizzle\"\nareas = [\"(%d, %d)+(80, 80)\"]\n", i, i%12*90, i/12*90)
		}))
	}
	g.add("data/locations.toml", repeat(557, func(i int) string {
		return fmt.Sprintf("[[location]]\nmap = \"trammel\"\ncategory = \"Shires/%d\"\nname = \"Spot\"\nlocation = \"(%d, 100, 0)\"\n", i, i)
	}))
	g.add("data/taming.toml", repeat(73, func(i int) string {
		return fmt.Sprintf("[[creature]]\ntemplate = \"mobile_%d\"\nmin_skill = %[1]d\n", i)
	}))
	g.add("data/spells.toml", repeat(63, func(i int) string {
		id := i + 1
		if id >= 4 { // the small folder has that one
			id++
		}
		return fmt.Sprintf("[[spell]]\nid = %d\nkey = \"spell_%d\"\nname = \"Spell %[1]d\"\ncircle = %[3]d\nmantra = \"Vas\"\naction = 16\ntarget = \"none\"\nenabled = %t\n"+
			"reagents = [{ template = \"garlic\", amount = 1 }]\nscroll = \"item_%[2]d\"\n", id, i, (id-1)/8+1, i < 59)
	}))
	g.add("data/skills.toml", repeat(template.Skills, func(i int) string {
		return fmt.Sprintf("[[skill]]\nid = %q\nname = %[1]q\ntitle = \"Adept\"\nprofession_name = \"Adept\"\nprimary_stat = \"str\"\nsecondary_stat = \"int\"\n"+
			"str_scale = 0.0\ndex_scale = 5.0\nint_scale = 5.0\nstr_gain = 0.0\ndex_gain = 0.5\nint_gain = 0.5\ngain_factor = 1.0\ndelay = 1\n", template.SkillNames[i])
	}))
	g.fill("data/crafts", ".toml", 10, func(craft int) (string, string) {
		return fmt.Sprint("craft_", craft), fmt.Sprintf("id = \"craft_%d\"\nname = \"Craft\"\nskill = \"tinkering\"\nsound = 0x2A\n[[group]]\nname = \"All\"\n", craft) +
			repeat(35, func(i int) string {
				return fmt.Sprintf("[[group.recipe]]\nname = \"thing %d\"\nitem = \"item_%[1]d\"\nskill_min = 0\nskill_max = 50\nresources = [{ resource = \"metal\", amount = 2 }]\nspell = \"heal\"\nmana = 4\n", 5000+craft*35+i)
			})
	})
}
