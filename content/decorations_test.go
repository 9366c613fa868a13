package content

import (
	"fmt"
	"strings"
	"testing"

	"moonstone/content/template"
	"moonstone/engine/geo"
)

const decorations = "templates/decorations/felucca/a.toml"

func TestADecorationsTypeDecidesWhatItIs(t *testing.T) {
	const dest = "props = { point_dest = [1, 2, 3], substring = 'om' }\n"
	for _, c := range []struct {
		entry, template string
		kind            template.DecorationKind
		graphic         int
	}{
		{"type = 'Static'\nitem_id = 0x80\n", "decoration", template.StaticDecoration, 0x80},
		{"type = 'Doormat'\nitem_id = 9\n", "decoration", template.StaticDecoration, 9},
		{"type = 'AnvilEastAddon'\nitem_id = 9\n", "decoration", template.StaticDecoration, 9},
		{"type = 'PublicMoongate'\nitem_id = 0xF6C\n", "decoration", template.StaticDecoration, 0xF6C},
		{"type = 'IronGateShort'\nprops.facing = 'SouthCW'\n", "decoration_door", template.DoorDecoration, 0x854},
		{"type = 'metaldoor2'\nitem_id = 0x6C7\n", "decoration_door", template.DoorDecoration, 0x6C7},
		{"type = 'LampPost1'\nitem_id = 0xB20\nprops.unlit = 'true'\n", "decoration_light", template.LightDecoration, 0xB21},
		{"type = 'Teleporter'\n" + dest, "decoration_teleporter", template.TeleporterDecoration, 0x1BC3},
		{"type = 'KeywordTeleporter'\n" + dest, "decoration_keyword_teleporter", template.KeywordTeleporterDecoration, 0x1BC3},
		{"type = 'InteractionTeleporter'\nitem_id = 9\n" + dest, "decoration", template.UsedTeleporterDecoration, 9},
		{"type = 'LibraryBookcase'\nitem_id = 0xA97\n", "decoration_fillable", template.FillableDecoration, 0xA97},
		{"template = 'bank_check'\n", "bank_check", template.StaticDecoration, 0x14F0},
	} {
		d := mustLoad(t, files{decorations: "[[decoration]]\nlocations = [[1, 2, 3]]\n" + c.entry}.fs()).Decorations[0]
		same(t, c.entry, []any{d.Item.ID, d.Kind, d.Graphic}, []any{c.template, c.kind, c.graphic})
	}
}

func TestDecorationFilesAreReadAsPeopleSaveThem(t *testing.T) {
	const text = `[[decoration]]
type = "KeywordTeleporter"
extras = [""]
locations = [[1, 2, -3], "(4, 5, 6)"]
props = { PointDest = [7, 8, 9], map_dest = "Malas", substring = "om", delay = "0:1:30", hue = 0x21, key.value = 4, target = [1, 2] }
`
	catalog := mustLoad(t, files{
		"Templates/Decorations/Britannia/deep/A.TOML":  "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"templates/decorations/felucca/_off.toml":      "not TOML",
		"templates/decorations/felucca/_old/more.toml": "not TOML",
	}.fs())
	same(t, "entries", len(catalog.Decorations), 1)
	d := catalog.Decorations[0]
	same(t, "facets", d.Facets, []geo.Facet{geo.Felucca, geo.Trammel})
	same(t, "locations", d.Locations, []geo.Point{{X: 1, Y: 2, Z: -3}, {X: 4, Y: 5, Z: 6}})
	same(t, "hue", d.Hue, template.Some(0x21))
	same(t, "props", d.Props, map[string]any{
		"teleport.x": 7.0, "teleport.y": 8.0, "teleport.z": 9.0, "teleport.map": 3.0, "substring": "om", "delay": 90.0,
		"key.value": 4.0, "lock.value": 4.0, "target": "[1, 2]",
	})
}

func TestAMistakeInADecorationIsReportedAtItsLine(t *testing.T) {
	const head, here = "[[decoration]]\n", "locations = [[1, 2, 3]]\n"
	for text, want := range map[string]string{
		head + "type = 'Static'\n" + here:                                                              "1: this decoration needs item_id or template",
		head + "type = 'Static'\nitem_id = 0\n" + here:                                                 "3: item_id must be a graphic",
		head + "type = 'Static'\nitem_id = 5\n":                                                        "1: this decoration needs locations",
		head + "type = 'Static'\nitem_id = 5\nlocations = [1, 2, 3]":                                   "4: a place is [x, y, z]",
		head + "type = 'Static'\nitem_id = 5\nlocations = [\n[1, 2, 3],\n[1, 2]]":                      "6: a place is [x, y, z]",
		head + "type = 'Static'\nitem_id = 5\nlocations = [\n[1, 5000, 3]]":                            "5: 1, 5000 is off felucca",
		head + "type = 'Static'\nitem_id = 5\nlocations = [[1, 2, 300]]":                               "4: z must be a whole number from -128 to 127",
		head + "type = 'Static'\nitem_id = 5\nlocatons = [[1, 2, 3]]":                                  `4: unknown key "locatons"`,
		head + "template = 'dor'\n" + here:                                                             `2: unknown item template "dor"`,
		head + "type = 'MetalDoor'\nprops.facing = 'up'\n" + here:                                      `3: unknown facing "up"`,
		head + "type = 'Teleporter'\n" + here:                                                          "1: warning: this Teleporter leads nowhere",
		head + "type = 'Teleportr'\nitem_id = 5\nprops.point_dest = [1,2,3]\n" + here:                  "1: warning: point_dest does nothing",
		head + "type = 'Teleporter'\nprops = {point_dest = [5000, 2, 3], map_dest = 'malas'}\n" + here: "3: point_dest 5000, 2 is off malas",
		head + "type = 'KeywordTeleporter'\nprops.point_dest = [1, 2, 3]\n" + here:                     "1: warning: no words set this",
		head + "type = 'FillableBarrel'\nprops.content_type = 'ThiefGuild'\n" + here:                   `3: warning: there is no loot table "fillable_thief_guild"`,
		strings.Repeat(head+"type = 'Spawner'\n"+here, 3):                                              "1: warning: no Spawner is placed",
	} {
		if _, problems := Load(files{decorations: text}.fs()); len(problems) != 1 || !strings.HasPrefix(problems[0].String(), decorations+":"+want) {
			t.Errorf("%s\ngives %v, want %s", text, problems, want)
		}
	}
	_, problems := Load(files{"templates/decorations/britania/a.toml": ""}.fs())
	if !strings.Contains(fmt.Sprint(problems.Err()), `"britannia"`) {
		t.Errorf("a misspelt map gives %v", problems)
	}
}

// What the game writes back for a moved decoration must load as that decoration.
func FuzzDecorations(f *testing.F) {
	for _, entry := range []string{
		"type='MetalDoor'\nprops={facing='west_cw',locked=true,'a b'={c=[1,'\\'],d=1979-05-27}}",
		"type='KeywordTeleporter'\nprops={point_dest=[1,2,3],substring='é\"',delay='0:0:1.5',light='circle300'}",
		`type='Static'` + "\nitem_id=1\n" + `props.list=["\u0007\u007f"]`,
		"type='Removed'\nfrom='map'", "type='NoDoors'\n" + area, "template='door'\nprops.name='x'",
	} {
		f.Add("[[decoration]]\nlocations=[[1,2,3]]\n" + entry)
	}
	f.Fuzz(func(t *testing.T, text string) {
		catalog, _ := Load(files{decorations: text}.fs())
		for _, d := range catalog.Decorations {
			if d.Item == nil {
				continue
			}
			written := fmt.Sprintf("[[decoration]]\n%sitem_id = %d\nlocations = [[1, 2, 3]]\n", d.Source, d.Graphic)
			again, problems := Load(files{decorations: written}.fs())
			if len(again.Decorations) != 1 {
				t.Fatalf("%s\ngives %v", written, problems)
			}
			same(t, written, again.Decorations[0].Props, d.Props)
		}
	})
}
