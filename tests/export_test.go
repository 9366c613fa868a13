package tests

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/export"
	"moonstone/internal/export/mul"
	"moonstone/net/cliloc"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

type exportedFolder struct {
	dir     string
	catalog *template.Catalog
}

func TestAnExportedFolder(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it writes six whole maps")
	}
	catalog, _ := content.Load(content.Default())
	set, _ := settings.Load(content.Default())
	f := exportedFolder{t.TempDir(), catalog}
	if err := export.Client(t.Context(), f.dir, set.World.Seed, catalog); err != nil {
		t.Fatal(err)
	}
	atlas, err := terrain.Open(f.dir, terrain.Size{})
	if err != nil {
		t.Fatal(err)
	}
	t.Run("gives the client the shard's ground", func(t *testing.T) { f.sameGround(t, atlas, generate.New(set.World.Seed).Atlas()) })
	t.Run("is the same world to serve", f.sameWorld)
	t.Run("keeps its own seed", func(t *testing.T) {
		land, err := shard.OpenLand(f.dir, terrain.Size{}, set.World.Seed+1)
		if want := shard.GeneratedLand(set.World.Seed).Source; err != nil || land.Source != want {
			t.Errorf("the land is %q, want %q: %v", land.Source, want, err)
		}
	})
	t.Run("has the client's files", func(t *testing.T) { f.complete(t, atlas.Tiles()) })
	t.Run("has a torch that shines in the hand once it is lit", func(t *testing.T) {
		const shines = 0x800000
		unlit, lit := *atlas.Tiles().Item(0xF6B), *atlas.Tiles().Item(0xA12)
		if unlit.Flags&shines != 0 || lit.Flags != unlit.Flags|shines || lit.Layer != unlit.Layer || lit.Weight != unlit.Weight {
			t.Errorf("it is %+v, and lit %+v", unlit, lit)
		}
	})
	t.Run("is said to be out of date", func(t *testing.T) { f.outdated(t, set.World.Seed) })
}

// outdated spoils the folder.
func (f exportedFolder) outdated(t *testing.T, seed uint64) {
	w := shardtest.New(t, shardtest.Options{Shipped: true, UODir: f.dir, Dir: t.TempDir()})
	const newGraphic = "lacks or misdescribes the graphics [0x7123];"
	problems := w.Save(map[string]string{"templates/items/new.toml": `item = [{ id = "orrery", item_id = 0x7123, solid = true }]`})
	if !strings.Contains(problems.Warnings().String(), newGraphic) {
		t.Errorf("a reload says: %v", problems)
	}
	w.Stop()
	door := generate.New(seed).Doors()[0].Place
	_, height := generate.New(seed).Atlas().Map(door.Facet).Size()
	const blockBytes, header = 196, 4
	land := f.read(t, "map0.mul")
	land[(door.X/terrain.BlockSize*(height/terrain.BlockSize)+door.Y/terrain.BlockSize)*blockBytes+header]++
	if err := os.WriteFile(filepath.Join(f.dir, "map0.mul"), land, 0o666); err != nil {
		t.Fatal(err)
	}
	if w.Start(0); !strings.Contains(w.Log(), "its towns are not those") {
		t.Errorf("a start says: %s", w.Log())
	}
}

func (f exportedFolder) sameGround(t *testing.T, got, want *terrain.Atlas) {
	for facet := range geo.Facet(geo.Facets) {
		width, height := want.Map(facet).Size()
		rows := height / terrain.BlockSize
		for n := width/terrain.BlockSize*rows - 1; n >= 0; n -= 37 {
			a, b := got.Map(facet).Block(n/rows, n%rows), want.Map(facet).Block(n/rows, n%rows)
			if a.Land != b.Land || !slices.Equal(a.Statics, b.Statics) {
				t.Fatalf("%v: block %d differs", facet, n)
			}
		}
	}
	for id, shape := range want.Tiles().Shapes() {
		if read := got.Tiles().Shape(id); read == nil || !slices.Equal(read.Parts(), shape.Parts()) {
			t.Errorf("shape %#x differs", id)
		}
	}
	const inTheWay = terrain.Impassable | terrain.Surface | terrain.Bridge | terrain.Wet | terrain.NoShoot | terrain.Window | terrain.Door
	described := f.catalog.Describe(want.Tiles())
	for i := range 1 << 16 {
		id := uint16(i)
		shard, known := described[id]
		if !known {
			shard = *want.Tiles().Item(id)
		}
		if client := got.Tiles().Item(id); client.Flags&inTheWay != shard.Flags&inTheWay || client.Height != shard.Height {
			t.Errorf("graphic %#x is %+v to the client and %+v to the shard", id, *client, shard)
		}
		if got.Tiles().Land(id).Flags != want.Tiles().Land(id).Flags {
			t.Errorf("land %#x differs", id)
		}
	}
}

// sameWorld plays one world on generated terrain alone, and moves another between the two.
func (f exportedFolder) sameWorld(t *testing.T) {
	play := func(uoDirs ...string) (hashes []uint64, log string) {
		w := shardtest.New(t, shardtest.Options{Shipped: true, Dir: t.TempDir(), UODir: uoDirs[0]})
		join := w.Join
		for i, uoDir := range uoDirs {
			if w.Options.UODir = uoDir; i > 0 {
				w.Restart()
				join = w.Rejoin
			}
			ann := join("Ann")
			if ann.Heard("export client") != (uoDir == "") {
				t.Errorf("with the folder %q, the greeting is untrue or missing", uoDir)
			}
			ann.Walk(geo.West, 3)
			w.Run(5 * time.Second)
			hashes = append(hashes, w.Hash())
		}
		w.Stop()
		return hashes, w.Log()
	}
	want, _ := play("", "", "")
	got, log := play(f.dir, "", f.dir)
	if !slices.Equal(got, want) || want[0] == want[1] || strings.Contains(log, `"level":"warn"`) {
		t.Errorf("the hashes are %x, want %x; the log:\n%s", got, want, log)
	}
}

// archive gives the entries of a data file by id, and nil for one that is absent.
func (f exportedFolder) archive(t *testing.T, dataName, indexName string) func(id int) []byte {
	data, index := f.read(t, dataName), f.read(t, indexName)
	return func(id int) []byte {
		offset, length := binary.LittleEndian.Uint32(index[12*id:]), binary.LittleEndian.Uint32(index[12*id+4:])
		if length == 0 {
			return nil
		}
		return data[offset:][:length]
	}
}

func (f exportedFolder) read(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join(f.dir, name))
	if err != nil || len(data) == 0 {
		t.Fatalf("%s has %d bytes: %v", name, len(data), err)
	}
	return data
}

func (f exportedFolder) complete(t *testing.T, tiles *terrain.TileData) {
	for name := range strings.FieldsSeq("fonts.mul unifont.mul hues.mul radarcol.mul speech.mul Prof.txt mobtypes.txt") {
		f.read(t, name)
	}
	for _, entry := range [][]byte{
		f.archive(t, "multi.mul", "multi.idx")(0), f.archive(t, "light.mul", "lightidx.mul")(0), f.archive(t, "sound.mul", "soundidx.mul")(0),
		f.archive(t, "texmaps.mul", "texidx.mul")(3), f.archive(t, "skills.mul", "Skills.idx")(template.Skills - 1),
	} {
		if entry == nil {
			t.Error("an archive lacks its entry")
		}
	}
	texts, err := cliloc.Read(f.dir)
	for number, text := range cliloc.Own() {
		if texts[number] != text {
			t.Fatalf("cliloc %d is %q: %v", number, texts[number], err)
		}
	}

	art := f.archive(t, "art.mul", "artidx.mul")
	for id := range mul.FirstStatic + 1<<16 {
		if art(id) == nil {
			t.Fatalf("art %#x is absent", id)
		}
	}
	const grass, water, unknown = 0x03, 0xA8, mul.FirstStatic + 0xFFFF
	if bytes.Equal(art(grass), art(water)) {
		t.Error("grass looks like water")
	}
	w := shardtest.New(t, shardtest.Options{})
	effects := w.Lua(`local all = {} for _, graphic in pairs(EffectGraphicType) do
		if graphic ~= EffectGraphicType.None then all[#all + 1] = graphic end
	end return table.concat(all, " ")`)
	for text := range strings.FieldsSeq(effects) {
		if graphic, err := strconv.Atoi(text); err != nil || bytes.Equal(art(mul.FirstStatic+graphic), art(unknown)) {
			t.Errorf("the effect %s has no art", text)
		}
	}

	anim := f.archive(t, "anim.mul", "anim.idx")
	walking := func(body int) []byte { _, first := mul.Actions(body); return anim(first) }
	const man, orc, nobody = 400, 17, 1700
	if bytes.Equal(walking(man), walking(orc)) || walking(nobody) == nil {
		t.Error("a man looks like an orc, or an unknown body like nothing")
	}
	for _, m := range f.catalog.Mobiles {
		if body := m.BodyOf(m.Gender); !m.Abstract() && (body >= man || m.BodyType() != template.BodyHuman) &&
			(walking(body) == nil || bytes.Equal(walking(body), walking(nobody))) {
			t.Errorf("%s has no figure of its own", m.ID)
		}
	}
	for _, item := range f.catalog.Items {
		if tile := tiles.Item(uint16(item.Graphic)); item.Graphic != 0 && (tile.Name == "" || item.Layer.Set && tile.Flags&terrain.Wearable == 0) {
			t.Errorf("%s is %+v to the client", item.ID, *tile)
		}
	}
}
