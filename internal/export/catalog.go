package export

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/terrain"
	"moonstone/internal/bodies"
	"moonstone/internal/export/figure"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
	"moonstone/internal/export/scenery"
	"moonstone/internal/export/window"
	"moonstone/internal/fixture"
	"moonstone/internal/terrainfile"
	"moonstone/systems/kind"
)

// Flags that only a client reads.
const (
	background  terrain.Flags = 0x1 // drawn under all else at its height
	lightSource terrain.Flags = 0x800000
)

// catalog is what the client is told of each land id and graphic that the shard uses.
type catalog struct {
	land           map[uint16]terrain.LandInfo
	items          map[uint16]terrain.ItemInfo
	worn           map[uint16]figure.Garment
	garments       []figure.Garment // each look once
	mounts         map[int]int      // the body that a rider's worn graphic stands for
	containerGumps []int
	terrain        *terrain.TileData
	content        *template.Catalog
	spells         []*template.Spell
}

// newCatalog gathers from the surest source to the least: the first to name a graphic describes
// it. Only the terrain and the shapes of templates put anything in the way of a step, as on the shard.
func newCatalog(tiles *terrain.TileData, content *template.Catalog) *catalog {
	c := &catalog{content: content, land: map[uint16]terrain.LandInfo{}, items: content.Describe(tiles), worn: map[uint16]figure.Garment{}, mounts: bodies.Mounts()}
	c.terrain, c.spells = tiles, content.Spells.All
	for id, name := range scenery.WinterLand() {
		c.land[id] = terrain.LandInfo{Name: name}
	}
	for id := range graphics {
		if info := *tiles.Land(uint16(id)); info != (terrain.LandInfo{}) {
			c.land[uint16(id)] = info
		}
		if template.Knows(tiles, uint16(id)) {
			c.items[uint16(id)] = *tiles.Item(uint16(id))
		}
	}
	kinds := kind.New(components.NewStore(0), content, tiles)
	for _, item := range content.Items {
		if item.Graphic != 0 && !item.Multi.Set {
			c.addTemplate(item, kinds.TraitsOf(item))
		}
	}
	c.addLooks(content)
	for graphic, name := range scenery.KnownGraphics() {
		c.name(graphic, name)
	}
	for _, d := range content.Decorations {
		c.name(uint16(d.Graphic), cmp.Or(d.Name, wordStart.ReplaceAllString(d.Type, "$1 $2")))
	}
	return c
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z0-9])`)

func (c *catalog) name(graphic uint16, name string) {
	if _, known := c.items[graphic]; !known {
		c.items[graphic] = terrain.ItemInfo{Name: name}
	}
}

func (c *catalog) addTemplate(item *template.Item, traits kind.Traits) {
	const immovable, heaviest = 255, 90 // the client lifts nothing heavier
	graphic, name := uint16(item.Graphic), cmp.Or(item.Name, strings.ReplaceAll(item.ID, "_", " "))
	info, known := c.items[graphic]
	if !known {
		info = terrain.ItemInfo{Name: name, Weight: immovable}
	}
	if traits.Movable {
		info.Weight = uint8(min((traits.Weight+99)/100, heaviest))
	}
	if traits.Stackable {
		info.Flags |= terrain.Stackable
	}
	if traits.Container {
		info.Flags |= terrain.Container
		c.containerGumps = append(c.containerGumps, item.ContainerGump.Or(0x3C))
	}
	c.items[graphic] = info
	c.wear(graphic, name, traits.Layer, item.WeaponType)
	if light, is := fixture.LightOf(graphic); is && traits.Movable && traits.Layer != template.LayerNone {
		for _, state := range [...]uint16{light.Lit, light.Unlit} { // a double click changes one into the other
			if state != 0 {
				c.wear(state, name, traits.Layer, item.WeaponType)
				other := c.items[state]
				other.Weight = info.Weight
				c.items[state] = other
			}
		}
	}
}

// addLooks adds hair, mounts, and the clothes in which the client shows a character that is being made.
func (c *catalog) addLooks(content *template.Catalog) {
	wear := func(layer template.Layer, usual string, graphics ...int) {
		for _, graphic := range graphics {
			c.wear(uint16(graphic), cmp.Or(hairNames[graphic], usual), layer, template.Optional[template.WeaponType]{})
		}
	}
	for race := range template.Race(len(template.RaceNames)) {
		for _, gender := range [...]template.Gender{template.Male, template.Female} {
			wear(template.LayerHair, "hair", race.Looks(gender).Hair...)
			wear(template.LayerFacialHair, "beard", race.Looks(gender).Beards...)
		}
	}
	for _, m := range content.Mobiles {
		wear(template.LayerHair, "hair", m.Hair.Value...)
		wear(template.LayerFacialHair, "beard", m.Beard.Value...)
		if saddle := m.Saddle(); saddle.Set && c.mounts[saddle.Value] == 0 {
			c.mounts[saddle.Value] = m.BodyOf(m.Gender)
		}
	}
	wear(template.LayerShoes, "shoes", 0x1710)
	wear(template.LayerPants, "trousers", 0x152F)
	wear(template.LayerOuterLegs, "skirt", 0x1531)
	wear(template.LayerShirt, "shirt", 0x1518)
	wear(template.LayerOuterTorso, "robe", 0x4001)
}

var hairNames = map[int]string{
	0x203C: "long hair", 0x203D: "ponytail", 0x2044: "topknot", 0x2046: "topknot", 0x2047: "curls", 0x2049: "pigtails", 0x204A: "topknot",
	0x2FBF: "long hair", 0x2FC0: "long hair", 0x2FCD: "long hair", 0x2FCE: "topknot", 0x2FCF: "ponytail", 0x2FD0: "curls",
	0x203E: "long beard", 0x2041: "moustache", 0x204C: "long beard",
}

func (c *catalog) wear(graphic uint16, name string, layer template.Layer, weapon template.Optional[template.WeaponType]) {
	if _, worn := c.worn[graphic]; worn || graphic == 0 || layer == template.LayerNone {
		return
	}
	c.name(graphic, name)
	info := c.items[graphic]
	info.Flags, info.Layer = info.Flags|terrain.Wearable, uint8(layer)
	c.items[graphic] = info
	if g := figure.GarmentOf(layer, strings.ToLower(name), weapon); g != (figure.Garment{}) {
		if c.worn[graphic] = g; !slices.Contains(c.garments, g) {
			c.garments = append(c.garments, g)
		}
	}
}

func (c *catalog) draw(s *paint.Scene, graphic uint16) *image.RGBA {
	info := c.items[graphic]
	info.Name = strings.ToLower(info.Name)
	if g, worn := c.worn[graphic]; worn && (!g.Plain() || !scenery.Knows(info.Name)) {
		return scenery.Laid(g.Icon(s))
	}
	return scenery.Draw(s, graphic, info)
}

func (c *catalog) tileFiles() files {
	index, records := terrainfile.EncodeShapes(c.terrain, false)
	return files{terrainfile.TileDataName: c.tileData().Encode(), terrainfile.ShapeIndexName: index, terrainfile.ShapesName: records}
}

func (c *catalog) tileData() terrainfile.TileData {
	data := terrainfile.TileData{Textures: map[uint16]uint16{}, Animations: map[uint16]uint16{}}
	for id, info := range c.land {
		if info.Flags&terrain.Wet == 0 && id < mul.FirstStatic { // water without a texture stays level
			data.Textures[id] = id
		}
	}
	for graphic, body := range c.mounts {
		data.Animations[uint16(graphic)] = uint16(body)
	}
	items := map[uint16]terrain.ItemInfo{}
	for graphic, info := range c.items {
		if g, worn := c.worn[graphic]; worn {
			data.Animations[graphic] = uint16(figure.FirstGarment + slices.Index(c.garments, g))
		} else if template.Layer(info.Layer) == template.LayerBackpack {
			data.Animations[graphic] = window.Backpack - figure.FirstWornGump
		}
		if light, is := fixture.LightOf(graphic); is && graphic != light.Unlit {
			info.Flags |= lightSource
		}
		if info.Flags&terrain.Surface != 0 && info.Height == 0 {
			info.Flags |= background
		}
		items[graphic] = info
	}
	data.Tiles = terrain.NewTileData(c.land, items)
	return data
}
