package bot

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

const (
	me, orc              = 1, 2
	pack, gem, axe, rock = 0x40000001, 0x40000002, 0x40000003, 0x40000004
)

type script = []uo.ServerPacket

func at(x int) geo.Point { return geo.Point{X: x, Y: 100} }

func mobile(serial uint32, x int) uo.Mobile { return uo.Mobile{Serial: serial, At: at(x)} }

var (
	gemInPack = uo.ContainedItem{Serial: gem, Container: pack}
	contents  = uo.ContainerContents{Items: []uo.ContainedItem{gemInPack}}
	openPack  = uo.OpenContainer{Serial: pack, Gump: 0x3C}

	// scene is the player with a gem in an open pack, an orc with an axe, and a rock.
	scene = script{
		uo.EnterWorld{Serial: me, At: at(100), Facing: geo.West}, uo.LoginComplete{},
		uo.ShowMobile{Mobile: mobile(me, 100), Equipment: []uo.Worn{{Serial: pack, Layer: uo.LayerBackpack}}},
		openPack, contents,
		uo.ShowMobile{Mobile: mobile(orc, 124), Equipment: []uo.Worn{{Serial: axe, Layer: 1}}},
		uo.GroundItem{Serial: rock, At: at(110)},
	}
)

func shown(scripts ...script) *View {
	v := newView(&Options{JournalSize: 2})
	for _, p := range slices.Concat(scripts...) {
		v.apply(p)
	}
	return &v
}

func TestWhatTheClientForgets(t *testing.T) {
	for name, c := range map[string]struct {
		packets script
		left    []uint32
	}{
		"nothing":              {script{uo.SetFacet{}, uo.Remove{Serial: me}, uo.Remove{}, openPack, contents}, []uint32{orc, pack, gem, axe, rock}},
		"a removed parent":     {script{uo.Remove{Serial: pack}}, []uint32{orc, axe, rock}},
		"a mobile that leaves": {script{uo.MoveMobile{Mobile: mobile(orc, 125)}}, []uint32{pack, gem, rock}},
		"what is left behind":  {script{uo.PlacePlayer{Serial: me, At: at(99)}}, []uint32{pack, gem, rock}},
		"a narrower view":      {script{uo.ViewRange{Tiles: 9}}, []uint32{pack, gem}},
		"another facet":        {script{uo.SetFacet{Facet: 2}}, []uint32{pack, gem}},
		"unlisted equipment":   {script{uo.ShowMobile{Mobile: mobile(orc, 124)}, uo.ShowMobile{Mobile: mobile(me, 100)}}, []uint32{orc, pack, gem, rock}},
		"a reopened container": {script{openPack}, []uint32{orc, pack, axe, rock}},
		"not a moved child":    {script{uo.ContainedItem{Serial: axe, Container: pack}, uo.Remove{Serial: orc}}, []uint32{pack, gem, axe, rock}},
	} {
		v := shown(scene, c.packets)
		left := slices.Concat(slices.Sorted(maps.Keys(v.Mobiles)), slices.Sorted(maps.Keys(v.Items)))
		if !slices.Equal(left, c.left) || v.Faults != nil {
			t.Errorf("%s: knows %x, want %x; faults: %v", name, left, c.left, v.Faults)
		}
	}
}

func TestWhatWouldBreakTheClientIsAFault(t *testing.T) {
	after := func(packets ...uo.ServerPacket) *View { return shown(scene, packets) }
	for want, v := range map[string]*View{
		"before EnterWorld":           shown(script{uo.LoginComplete{}}),
		"no city":                     shown(script{uo.CharacterList{}}),
		"MoveMobile refers to 0x2":    after(uo.MoveMobile{Mobile: mobile(orc, 125)}, uo.MoveMobile{Mobile: mobile(orc, 124)}),
		"WornItem refers to 0x9":      after(uo.WornItem{Wearer: 9}),
		"ContainedItem refers to":     after(uo.Remove{Serial: pack}, contents),
		"OpenContainer refers to 0x9": after(uo.OpenContainer{Serial: 9}),
		"Status refers to 0x9":        after(uo.Status{Serial: 9}),
		"Paperdoll refers to 0x9":     after(uo.Paperdoll{Serial: 9}),
		"only PlacePlayer moves it":   after(uo.MoveMobile{Mobile: mobile(me, 101)}),
		"not the player":              after(uo.PlacePlayer{Serial: orc}),
		"not the next one waiting":    after(uo.StepAccepted{}),
		"inside itself":               after(uo.ContainedItem{Serial: pack, Container: gem}),
		"which its serial is not":     after(uo.GroundItem{Serial: 9, At: at(100)}),
		"layers 1A and 1B":            after(uo.OpenContainer{Serial: orc, Gump: uo.ShopGump}),
		"after its contents came":     after(uo.ContainerContents{Items: []uo.ContainedItem{{Serial: gem, Container: rock}}}, uo.OpenContainer{Serial: rock}),
		"needs 7 numbers":             after(uo.Gump{Layout: "{ button 1 2 3 }"}),
		`has "x" for a number`:        after(uo.Gump{Layout: "{ page x }"}),
		"shows line 0 of 0":           after(uo.Gump{Layout: "{ text 1 2 3 0 }"}),
		"not a command in braces":     after(uo.Gump{Layout: "{ page 0 } oops"}),
	} {
		if len(v.Faults) != 1 || !strings.Contains(v.Faults[0].Error(), want) {
			t.Errorf("want %q, got %v", want, errors.Join(v.Faults...))
		}
	}
}

func TestJournalKeepsTheLatestEvents(t *testing.T) {
	v := shown(scene, script{uo.Message{Text: "first"}, uo.Cliloc{Number: 5}, uo.Message{Text: "well met"}})
	if v.Heard("first") || !v.Heard("met") || !v.HeardCliloc(5) || v.HeardCliloc(6) {
		t.Errorf("journal: %v", v.Journal)
	}
}

func TestVitalsUpdateTheStatus(t *testing.T) {
	mana := uo.Gauge{Current: 3, Max: 9}
	v := shown(scene, script{uo.Status{Serial: orc, Name: "Grok"}, uo.Vital{Serial: orc, Kind: uo.Mana, Gauge: mana}})
	if got := v.Statuses[orc]; got != (uo.Status{Serial: orc, Name: "Grok", Mana: mana}) {
		t.Errorf("status: %+v", got)
	}
}

func FuzzParseGump(f *testing.F) {
	f.Add("{ page 0 }{ button 1 2 3 4 1 0 7 }{ textentry 1 2 3 4 5 6 0 }")
	f.Fuzz(func(t *testing.T, layout string) {
		if g, err := parseGump(uo.Gump{Layout: layout, Lines: []string{"a"}}); err == nil && len(g.Commands) != strings.Count(layout, "{") {
			t.Errorf("%d commands in %q", len(g.Commands), layout)
		}
	})
}
