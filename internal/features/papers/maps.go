package papers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/form"
)

const (
	pinsProp, editableProp, protectedProp = "map.pins", "map.editable", "map.protected"
	pinsMax                               = 50
)

// boundNames names a chart's numbers: as props after "map.", and as tags after "map_".
var boundNames = []string{"x1", "y1", "x2", "y2", "width", "height", "facet"}

// chart is the area that a map item shows, and the size of its picture in pixels.
type chart struct{ x1, y1, x2, y2, width, height, facet int }

// pin is a pixel of a chart.
type pin struct{ x, y int }

func (c *chart) bounds() [7]*int {
	return [...]*int{&c.x1, &c.y1, &c.x2, &c.y2, &c.width, &c.height, &c.facet}
}

func (c chart) isSound() bool {
	const xMax, yMax, pixelsMax = 5119, 4095, 800
	return min(c.x1, c.y1, c.facet) >= 0 && c.x1 < c.x2 && c.y1 < c.y2 && c.x2 <= xMax && c.y2 <= yMax &&
		min(c.width, c.height) >= 1 && max(c.width, c.height) <= pixelsMax && c.facet < int(geo.Facets)
}

func (c chart) has(p pin) bool { return p.x >= 0 && p.y >= 0 && p.x < c.width && p.y < c.height }

// pinAt gives a pin that the chart does not have for a tile outside it.
func (c chart) pinAt(x, y int) pin {
	if x < c.x1 || y < c.y1 || x >= c.x2 || y >= c.y2 {
		return pin{-1, -1}
	}
	return pin{(x - c.x1) * c.width / (c.x2 - c.x1), (y - c.y1) * c.height / (c.y2 - c.y1)}
}

// chartOf reads an item's props, or else its template's tags.
func (s *System) chartOf(item ecs.Entity) (c chart, drawn bool) {
	if !s.Store.Item.Has(item) {
		return c, false
	}
	for i, bound := range c.bounds() {
		if n, own := s.Props.Get(item, "map."+boundNames[i]).(float64); own {
			*bound = int(n)
		} else if t := s.Kinds.Item(item); t != nil {
			*bound, _ = strconv.Atoi(t.Tags["map_"+boundNames[i]])
		}
	}
	return c, c.isSound()
}

func (s *System) pinsOf(item ecs.Entity) (pins []pin) {
	for pair := range strings.SplitSeq(s.text(item, pinsProp), ";") {
		first, second, _ := strings.Cut(pair, ",")
		x, badX := strconv.Atoi(first)
		y, badY := strconv.Atoi(second)
		if badX != nil || badY != nil || len(pins) == pinsMax {
			break
		}
		pins = append(pins, pin{x, y})
	}
	return pins
}

// setPins reports false for too many, or for one that is off the chart.
func (s *System) setPins(item ecs.Entity, pins []pin) bool {
	c, drawn := s.chartOf(item)
	if !drawn || len(pins) > pinsMax || slices.ContainsFunc(pins, func(p pin) bool { return !c.has(p) }) {
		return false
	}
	pairs := make([]string, len(pins))
	for i, p := range pins {
		pairs[i] = fmt.Sprintf("%d,%d", p.x, p.y)
	}
	return s.Props.Set(item, pinsProp, strings.Join(pairs, ";"))
}

// showMap reports whether the item has an area.
func (s *System) showMap(player, item ecs.Entity) bool {
	c, drawn := s.chartOf(item)
	switch {
	case !drawn:
	case s.online[player]:
		s.Outbox.To(player, mapReport{serial: uint32(s.Store.SerialOf(item)), opening: &c, pins: s.pinsOf(item), editable: s.isEditable(item)})
	default:
		s.describeMap(player, item, c)
	}
	return drawn
}

func (s *System) isEditable(item ecs.Entity) bool {
	return s.flag(item, editableProp) && !s.flag(item, protectedProp)
}

func (s *System) mayMark(player, item ecs.Entity) bool {
	if _, drawn := s.chartOf(item); !s.mayWrite(player, item) || !drawn {
		return false
	}
	protected := s.flag(item, protectedProp)
	if protected {
		s.Speech.Tell(player, "That map cannot be marked.")
	}
	return !protected
}

// The commands of a map's window.
const (
	addPin = 1 + iota
	insertPin
	movePin
	removePin
	clearPins
	toggleEditing
	showEditing
)

// mark carries out a command, and reports whether it could.
func (s *System) mark(player, item ecs.Entity, command byte, index int, p pin) bool {
	if !s.mayMark(player, item) {
		return false
	}
	pins := s.pinsOf(item)
	switch {
	case command == toggleEditing:
		return s.Props.Set(item, editableProp, !s.flag(item, editableProp))
	case command == addPin:
		pins = append(pins, p)
	case command == clearPins:
		pins = nil
	case index >= len(pins):
		return false
	case command == insertPin:
		pins = slices.Insert(pins, index, p)
	case command == movePin:
		pins[index] = p
	case command == removePin:
		pins = slices.Delete(pins, index, index+1)
	}
	done := s.setPins(item, pins)
	if !done {
		s.Speech.Tell(player, fmt.Sprintf("A map takes up to %d pins, all within its area.", pinsMax))
	}
	return done
}

// describeMap gives a map in words, for a client that cannot draw one.
func (s *System) describeMap(player, item ecs.Entity, c chart) {
	f := form.Parchment(s.Kinds.Name(item))
	f.Line(fmt.Sprintf("It shows %s from %d, %d to %d, %d.", geo.Facet(c.facet), c.x1, c.y1, c.x2, c.y2))
	var places []string
	for _, p := range s.pinsOf(item) {
		places = append(places, fmt.Sprintf("%d,%d", c.x1+p.x*(c.x2-c.x1)/c.width, c.y1+p.y*(c.y2-c.y1)/c.height))
	}
	if places != nil {
		f.Quote("Pins: " + strings.Join(places, "  "))
	}
	marking := func(command byte) func([]string) {
		return func([]string) {
			here := pin{-1, -1}
			if at := s.Store.Position.Get(player).Place(); int(at.Facet) == c.facet {
				here = c.pinAt(at.X, at.Y)
			}
			if s.mark(player, item, command, 0, here) {
				s.showMap(player, item)
			}
		}
	}
	if !s.flag(item, protectedProp) {
		f.Row(form.Choice{Text: "Pin where I stand", Act: marking(addPin)}, form.Choice{Text: "Clear the pins", Act: marking(clearPins)})
	}
	s.show(player, "papers/map", f)
}
