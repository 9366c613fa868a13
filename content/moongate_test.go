package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/content"
)

func TestAMistakeInADataFileHasItsFileAndLine(t *testing.T) {
	const area = "areas = ['(0, 0)..(5, 5)']\n"
	for _, c := range []struct{ file, text, want string }{
		{"data/maps.toml", "[[map]]\nmap = 'felucca'\nweather = 'rain'", `3: data/weather.toml has no profile "rain"; did you mean "rainy"?`},
		{"data/maps.toml", "[[map]]\nmap = 'felucca'\n[[map]]\nmap = 'Felucca'", `4: "Felucca" is already listed at data/maps.toml:2`},
		{"data/maps.toml", "[[map]]\nmap = 'felucca'\nseason = 'wintr'", `3: unknown season "wintr"`},
		{"data/weather.toml", "[[weather]]\nname = 'a'\nrain_chance = 101", "3: rain_chance must be a whole number from 0 to 100"},
		{"data/weather.toml", "[[weather]]\nname = 'a'\nmin_temperature = 5\nmax_temperature = 4", "4: "},
		{"data/regions/feluca.toml", "", `1: a file of data/regions is named for its map`},
		{"data/regions/malas.toml", "[[region]]\nareas = ['(5, 5)..(5, 9)']", "2: the rectangle \"(5, 5)..(5, 9)\" holds nothing"},
		{"data/regions/malas.toml", "[[region]]\nareas = ['5, 5']", "2: area must be a rectangle"},
		{"data/regions/malas.toml", "[[region]]\nareas = ['(9000, 5)+(5, 5)']", "2: this area is off malas"},
		{"data/regions/malas.toml", "[[region]]\nareas = [{ x1 = 1, y1 = 1, x2 = 2 }]", "2: this area needs y2"},
		{"data/regions/malas.toml", "[[region]]\nareas = [{ bounds = '(1, 1)+(2, 2)', z1 = 5, z2 = 5 }]", "2: this area holds nothing"},
		{"data/regions/malas.toml", "[[region]]\nname = 'Luna'\n" + area + "[[region]]\nparent = 'Lunar'\n" + area, `5: no region of this file is named "Lunar"; did you mean "Luna"?`},
		{"data/regions/malas.toml", "[[region]]\nname = 'A'\nparent = 'B'\n" + area + "[[region]]\nname = 'B'\nparent = 'A'\n" + area, `7: the parent "A" makes a cycle`},
		{"data/regions/malas.toml", "[[region]]\nname = 'A'\n" + area + "[[region]]\nname = 'A'\n" + area, `5: "A" is already listed`},
		{"data/moongates.toml", "[[facet]]\nmap = 'tokuno'\n[[facet.destination]]\nname = 'A'\nlocation = '(2000, 1, 0)'", "5: 2000, 1 is off tokuno"},
		{"data/containers.toml", "[[container]]\ngump = 1\nbounds = '(1, 1)+(2, 2)'", "1: one container must have default = true"},
		{"data/containers.toml", strings.Repeat("[[container]]\ngump = 1\nbounds = '(1, 1)+(2, 2)'\ndefault = true\n", 2), "8: the container on line 1 is the default already"},
		{"data/bodies.toml", "sea = ['1']\nhuman = ['403-400']", "2: human runs backwards"},
		{"data/messages/eng.toml", "[messages]\n7 = 'b'", "2: the message 7 is already at data/messages/eng/a.toml:2"},
		{"data/messages/ita.toml", "[messages]\n7 = 8", "2: 7 must be text in quotes"},
		{"data/taming.toml", "[[creature]]\ntemplate = 'cat'\nmin_skill = -51", "3: min_skill must be a number from -50 to 120"},
		{"data/taming.toml", "[[creature]]\ntemplate = 'cot'\nmin_skill = 1", `2: unknown mobile template "cot"`},
		{"data/pet_food.toml", "[[food]]\nkind = 'meet'\nitems = []", `2: unknown kind "meet"; did you mean "meat"?`},
		{"templates/mobiles/horse.toml", "[[mobile]]\nid = 'horse'\ntags.mount_item = 'saddle'", `3: unknown item template "saddle"`},
		{"moonstone.toml", "[scripting]\ncompatibility = 'mongate'", `2: unknown compatibility "mongate"`},
		{"moonstone.toml", "[server]\nname = 'Mine'", "1: warning: the folder is laid out as Moongate's"},
		{"moonstone.toml", "scripting.compatibility = 'moongate'\nserver.language = 'it'", `2: warning: data/messages has no language "it", only eng`},
	} {
		files := fstest.MapFS{
			"data/maps.toml":             {},
			"data/weather.toml":          {Data: []byte("weather = [{ name = 'rainy' }]")},
			"templates/items/gate.toml":  {Data: []byte("item = [{ id = 'decoration_public_moongate', item_id = 0x0F6C }]")},
			"data/messages/eng/a.toml":   {Data: []byte("[messages]\n7 = \"two\\nlines\"")},
			"templates/mobiles/cat.toml": {Data: []byte("mobile = [{ id = 'cat', body = 201 }]")},
		}
		files[c.file] = &fstest.MapFile{Data: []byte(c.text)}
		if _, problems := content.Load(files); len(problems) != 1 || !strings.HasPrefix(problems[0].String(), c.file+":"+c.want) {
			t.Errorf("%s\ngot:  %s\nwant: %s:%s", c.text, problems, c.file, c.want)
		}
	}
}

func TestOnlyAFolderWithMoongatesLayoutIsTakenForOne(t *testing.T) {
	for file, want := range map[string]bool{"data/maps.toml": true, "data/regions/malas.toml": true, "data/names.toml": false} {
		if catalog, _ := content.Load(fstest.MapFS{file: {}}); catalog.Moongate != want {
			t.Errorf("with %s: %t", file, catalog.Moongate)
		}
	}
}

func FuzzDataFiles(f *testing.F) {
	names := []string{"maps", "weather", "regions/malas", "moongates", "containers", "bodies", "messages/eng", "taming", "pet_food"}
	f.Add("map = [{ map = 'malas', music = 'Yew' }]", uint8(0))
	f.Add("region = [{ name = 'A', parent = 'A', areas = ['(-1, 2)+(3, 4)', { x1 = 1 }, { bounds = 5 }, []] }, 3]", uint8(2))
	f.Add("facet = [{ map = 'malas', destination = [{ location = [1] }, 2] }, {}]", uint8(3))
	f.Add("container = [{ bounds = '(-5, 0)..(3, 3)', default = true, items = [1] }, { bounds = 1 }, {}]", uint8(4))
	f.Fuzz(func(t *testing.T, text string, which uint8) {
		catalog, _ := content.Load(fstest.MapFS{"data/" + names[int(which)%len(names)] + ".toml": {Data: []byte(text)}})
		for _, r := range catalog.Regions {
			width, height := r.Facet.Size()
			for _, a := range r.Areas {
				if a.X1 < 0 || a.Y1 < 0 || a.X2 >= width || a.Y2 >= height || a.X1 > a.X2 || a.Y1 > a.Y2 {
					t.Errorf("the area %+v was accepted", a)
				}
			}
		}
	})
}
