package decor

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/systems/command"
	"moonstone/systems/target"
)

// order is the arguments of a build command, sorted by kind.
type order struct {
	numbers []int
	facet   geo.Facet
	area    bool
	hue, z  template.Optional[int]
	name    string
}

// parseNumber reads decimal or 0x hexadecimal. A leading zero does not mean octal.
func parseNumber(word string) (int, bool) {
	base := 10
	if digits, hex := strings.CutPrefix(strings.ToLower(word), "0x"); hex {
		word, base = digits, 16
	}
	n, err := strconv.ParseInt(word, base, 32)
	return int(n), err == nil
}

func (b *Builder) parse(call *command.Call, args []string) (o order, err error) {
	if at := b.Store.Position.Get(call.Player); at != nil {
		o.facet = at.Facet
	}
	for _, arg := range args {
		key, value, _ := strings.Cut(arg, "=")
		n, isNumber := parseNumber(value)
		switch key = strings.ToLower(key); {
		case key == "name":
			o.name = plainName(value)
		case key == "hue" && isNumber && n >= 0 && n <= 0xFFFF:
			o.hue = template.Some(n)
		case key == "z" && isNumber:
			o.z = template.Some(n)
		case !o.takeWords(arg):
			return o, fmt.Errorf("%.40q is not understood: %w", arg, command.ErrUsage)
		}
	}
	return o, nil
}

// takeWords takes in numbers and maps, as `where` writes them.
func (o *order) takeWords(arg string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(arg), func(r rune) bool { return strings.ContainsRune(",()", r) }) {
		if n, isNumber := parseNumber(word); isNumber {
			o.numbers = append(o.numbers, n)
		} else if facet, isFacet := geo.ParseFacet(word); isFacet {
			o.facet = facet
		} else if word == "area" {
			o.area = true
		} else if word != "at" && word != "on" {
			return false
		}
	}
	return true
}

// selection is what a command works on: one item, or else an area.
type selection struct {
	item      ecs.Entity
	area      geo.Rect
	facet     geo.Facet
	z         int
	oneStorey bool // z was given
}

// choose finds the selection in the order's numbers, or else asks for so many corners with a cursor.
// With no corners it asks for an item.
func (b *Builder) choose(call *command.Call, o order, corners int, then func(selection) error) error {
	if len(o.numbers) == 0 && !call.Player.IsZero() {
		b.point(call, o, corners, nil, then)
		return nil
	}
	if corners == 0 || len(o.numbers) != 2*corners && len(o.numbers) != 2*corners+1 {
		return command.ErrUsage
	}
	if len(o.numbers) > 2*corners {
		o.z = template.Some(o.numbers[2*corners])
	}
	var places []geo.Place
	for i := range corners {
		place := geo.Place{Point: geo.Point{X: o.numbers[2*i], Y: o.numbers[2*i+1]}, Facet: o.facet}
		if !b.Space.Contains(place) {
			return fmt.Errorf("%d, %d on %s is off the map", place.X, place.Y, place.Facet)
		}
		place.Z = b.Space.Facet(o.facet).Grid.GroundZ(place.X, place.Y)
		places = append(places, place)
	}
	return between(places, o, then)
}

func between(corners []geo.Place, o order, then func(selection) error) error {
	first, last := corners[0], corners[len(corners)-1]
	at := selection{
		area:  geo.Rect{X1: min(first.X, last.X), Y1: min(first.Y, last.Y), X2: max(first.X, last.X), Y2: max(first.Y, last.Y)},
		facet: first.Facet, z: o.z.Or(first.Z), oneStorey: o.z.Set,
	}
	switch {
	case first.Facet != last.Facet:
		return errors.New("the corners are on different maps")
	case at.z < geo.MinZ || at.z > geo.MaxZ:
		return fmt.Errorf("a height is from %d to %d", geo.MinZ, geo.MaxZ)
	}
	return then(at)
}

func (b *Builder) point(call *command.Call, o order, corners int, picked []geo.Place, then func(selection) error) {
	call.Reply("%s", [...]string{"Point at a decoration.", "Point at a place.", "Point at one corner.", "Point at the opposite corner."}[corners+len(picked)])
	b.Targets.Ask(call.Player, target.Cursor{Location: corners > 0, ThroughWalls: true, OnPick: func(pick target.Pick) {
		switch {
		case !b.Reach.IsStaff(call.Player): // the role has been taken away meanwhile
		case b.Busy():
			call.Fail(errBusy)
		case corners == 0 && (!b.Store.Decoration.Has(pick.Entity) || !b.Store.Position.Has(pick.Entity)):
			call.Fail(errors.New("that is not a decoration"))
		case corners == 0:
			call.Fail(then(selection{item: pick.Entity}))
		case len(picked)+1 < corners:
			b.point(call, o, corners, append(picked, b.topOf(pick)), then)
		default:
			call.Fail(between(append(picked, b.topOf(pick)), o, then))
		}
	}})
}

// topOf is where something would stand on what was picked.
func (b *Builder) topOf(pick target.Pick) geo.Place {
	if b.Store.Item.Has(pick.Entity) && b.Store.Position.Has(pick.Entity) {
		if shape := b.Kinds.Tile(pick.Entity); shape.Flags&terrain.Surface != 0 {
			pick.Place.Z += int(shape.Height)
		}
	}
	return pick.Place
}
