package decor

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain"
	"moonstone/internal/fixture"
	"moonstone/internal/suggest"
	"moonstone/systems/command"
	"moonstone/systems/target"
)

// perCommandMax is the most decorations that one command makes, moves or wipes.
const perCommandMax = 2500

// Builder is the commands with which staff change the decorations in the game.
type Builder struct {
	*System
	Targets *target.System
	// CreateFile writes a new file of the shard folder. Without it nothing can be saved.
	CreateFile func(name string, data []byte) error
	// Reload has the content read again.
	Reload func()

	history map[string][]edit // by caller, oldest first
}

// Commands lists the commands, to be registered.
func (b *Builder) Commands() []command.Command {
	return []command.Command{
		{Name: "build", Role: components.GameMaster, Run: b.build,
			Usage: "add <graphic|template> [x y [z]] | fill <graphic|template> [x1 y1 x2 y2 [z]] | move <dx> <dy> <dz> [area | x1 y1 x2 y2] | wipe [x1 y1 x2 y2] | undo | save <name>",
			Help:  "Changes the decorations. Without a place you get a cursor. It also takes a map, hue=, name= and z=."},
		{Name: "decorate", Role: components.Administrator, Run: b.decorate,
			Help: "Puts back the decorations of the files that have been deleted or moved."},
	}
}

var errBusy = errors.New("the decorations are still being placed; try again in a moment")

func (b *Builder) decorate(call *command.Call) error {
	if len(call.Args) > 0 {
		return command.ErrUsage
	}
	b.follow()
	clear(b.history)
	b.pass.restores = func(t Tally) {
		call.Reply("Decorated: %d added, %d put back or changed, %d removed.", t.Added, t.Changed, t.Removed)
	}
	return nil
}

func (b *Builder) build(call *command.Call) error {
	if len(call.Args) == 0 {
		return command.ErrUsage
	}
	if b.Busy() {
		return errBusy
	}
	switch verb, args := strings.ToLower(call.Args[0]), call.Args[1:]; {
	case (verb == "add" || verb == "fill") && len(args) > 0:
		return b.add(call, args[0], args[1:], verb == "fill")
	case verb == "move":
		return b.move(call, args)
	case verb == "wipe":
		return b.wipe(call, args)
	case verb == "undo" && len(args) == 0:
		return b.undo(call)
	case verb == "save" && len(args) == 1:
		return b.save(call, args[0])
	}
	return command.ErrUsage
}

func (b *Builder) add(call *command.Call, what string, args []string, fills bool) error {
	o, err := b.parse(call, args)
	if err != nil {
		return err
	}
	e, err := b.entryFor(what, o)
	if err != nil {
		return err
	}
	corners := 1
	if fills {
		corners = 2
	}
	return b.choose(call, o, corners, func(at selection) error { return b.fill(call, e, at) })
}

// entryFor is the entry that a file would have for a graphic or a template.
func (b *Builder) entryFor(what string, o order) (*entry, error) {
	d := &template.Decoration{Hue: o.hue, Name: o.name}
	var ids []string
	for _, item := range b.catalog.Items {
		if ids = append(ids, item.ID); item.Graphic != 0 && (item.ID == what || d.Item == nil && strings.EqualFold(item.ID, what)) {
			d.Item, d.Graphic = item, item.Graphic
		}
	}
	id := template.DecorationID
	if graphic, isNumber := parseNumber(what); d.Item == nil && isNumber && graphic >= 1 && graphic <= 0xFFFF {
		d.Graphic = graphic
	} else if d.Item == nil {
		return nil, fmt.Errorf("%.40q is neither a graphic from 1 to 0xFFFF nor an item template%s", what, suggest.Hint(what, ids))
	} else if d.Kind = templateKinds[d.Item.ID]; d.Kind == template.TeleporterDecoration || d.Kind == template.KeywordTeleporterDecoration {
		return nil, errors.New("a teleporter needs a destination: write it in a decoration file")
	}
	switch {
	case b.Kinds.Graphic(uint16(d.Graphic)).Flags&terrain.Door != 0 || d.Item != nil && b.Kinds.TraitsOf(d.Item).Door:
		d.Kind, id = template.DoorDecoration, template.DecorationDoorID
	case isLight(d.Graphic):
		light, _ := fixture.LightOf(uint16(d.Graphic))
		d.Kind, id = template.LightDecoration, template.DecorationLightID
		d.Glow, d.Props = template.Some(int(light.Glow)), map[string]any{"protected": true}
	}
	if d.Item == nil {
		d.Item = b.catalog.Item(id)
	}
	return b.entryOf(d), nil
}

func (b *Builder) fill(call *command.Call, e *entry, at selection) error {
	tiles := at.area.Width() * at.area.Height()
	if tiles > perCommandMax {
		return fmt.Errorf("that is %d tiles, and one command fills at most %d", tiles, perCommandMax)
	}
	if b.Store.World.Len()+tiles > b.EntitiesMax {
		return errors.New("the world is full: remove something, or raise world.max_entities")
	}
	taken, crowd := map[components.Site]bool{}, map[tile]int{}
	for _, other := range b.inside(selection{area: at.area, facet: at.facet}) {
		place, _ := b.placeOf(other)
		site := siteAt(place, int(b.Store.Decoration.Get(other).Site.Graphic))
		taken[site] = true
		crowd[tileOf(site.At)]++
	}
	var made []ecs.Entity
	for i := range tiles {
		place := geo.Place{Point: geo.Point{X: at.area.X1 + i%at.area.Width(), Y: at.area.Y1 + i/at.area.Width(), Z: at.z}, Facet: at.facet}
		if w := (&placement{entry: e, site: siteAt(place, e.Graphic)}); !taken[w.site] && crowd[tileOf(w.site.At)] < perTileMax {
			item := b.Factory.Item(template.Pile{Item: e.Item})
			b.dress(item, w)
			b.Store.Decoration.Edit(item).Built = true
			b.put(item, place)
			b.link(item)
			made = append(made, item)
		}
	}
	if len(made) == 0 {
		return errors.New("that is there already, or the tile is full")
	}
	b.remember(call, edit{made: made})
	first, _ := b.placeOf(made[0])
	call.Reply("Built %d of 0x%04X from %s.", len(made), e.Graphic, describe(first))
	if shape := b.Kinds.Tile(made[0]); shape.Name == "" && shape.Flags == 0 && !e.Item.Shape.Given() && !template.Knows(b.Space.Facet(at.facet).Terrain.Tiles(), uint16(e.Graphic)) {
		call.Reply("The terrain does not know that graphic, so it is walked through. An item template can give it solid, floor and height.")
	}
	return nil
}

// inside lists the decorations of a selection.
func (b *Builder) inside(at selection) (items []ecs.Entity) {
	if !at.item.IsZero() {
		return []ecs.Entity{at.item}
	}
	swung := geo.Rect{X1: at.area.X1 - 1, Y1: at.area.Y1 - 1, X2: at.area.X2 + 1, Y2: at.area.Y2 + 1}
	b.near = b.Space.Facet(at.facet).Items.Inside(b.near[:0], swung)
	for _, item := range b.near {
		place, _ := b.placeOf(item.Entity)
		if b.Store.Decoration.Has(item.Entity) && at.area.Contains(place.X, place.Y) && (!at.oneStorey || place.Z >= at.z && place.Z < at.z+nav.StoreyHeight) {
			items = append(items, item.Entity)
		}
	}
	return items
}

// pick is inside, for a command that needs something to work on.
func (b *Builder) pick(at selection) ([]ecs.Entity, error) {
	switch items := b.inside(at); {
	case len(items) == 0:
		return nil, errors.New("there is no decoration there; the map's own walls and loose items do not count")
	case len(items) > perCommandMax:
		return nil, fmt.Errorf("there are %d decorations there, and one command takes at most %d", len(items), perCommandMax)
	default:
		return items, nil
	}
}

func (b *Builder) move(call *command.Call, args []string) error {
	o, err := b.parse(call, args)
	if err != nil || len(o.numbers) < 3 {
		return cmp.Or(err, command.ErrUsage)
	}
	by, corners := geo.Point{X: o.numbers[0], Y: o.numbers[1], Z: o.numbers[2]}, 0
	if o.numbers = o.numbers[3:]; o.area || len(o.numbers) > 0 {
		corners = 2
	}
	return b.choose(call, o, corners, func(at selection) error {
		items, err := b.pick(at)
		var there, back []shift
		for _, e := range items {
			from, _ := b.placeOf(e)
			to := geo.Place{Point: geo.Point{X: from.X + by.X, Y: from.Y + by.Y, Z: from.Z + by.Z}, Facet: from.Facet}
			if !b.Space.Contains(to) {
				return fmt.Errorf("%s is off the map", describe(to))
			}
			there, back = append(there, shift{e, to}), append(back, shift{e, from})
		}
		if err == nil {
			b.remember(call, edit{moved: back})
			call.Reply("Moved %d.", b.shift(there))
		}
		return err
	})
}

// shift is a place for an item to go to.
type shift struct {
	item ecs.Entity
	to   geo.Place
}

// shift moves those of the items that are still on the ground, and counts them.
func (b *Builder) shift(shifts []shift) (moved int) {
	for _, s := range shifts {
		if b.Store.Position.Has(s.item) {
			b.put(s.item, s.to)
			moved++
		}
	}
	for _, s := range shifts {
		b.link(s.item)
	}
	return moved
}

func (b *Builder) wipe(call *command.Call, args []string) error {
	o, err := b.parse(call, args)
	if err != nil {
		return err
	}
	return b.choose(call, o, 2, func(at selection) error {
		items, err := b.pick(at)
		if err != nil {
			return err
		}
		wiped, spared := b.erase(items)
		if len(wiped) > 0 {
			b.remember(call, edit{wiped: wiped})
		}
		call.Reply("Wiped %d.", len(wiped))
		tellSpared(call, spared)
		return nil
	})
}

func tellSpared(call *command.Call, containers int) {
	if containers > 0 {
		call.Reply("Left %d with someone's things inside. Empty them first, or use remove.", containers)
	}
}
