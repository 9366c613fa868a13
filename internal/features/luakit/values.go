package luakit

import (
	"math"
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/sense"
)

// Parameters that several modules share.
var (
	RangeParam  = script.Integer("range").From(0, sense.RangeMax)
	HueParam    = script.Integer("hue").From(0, math.MaxUint16)
	SoundParam  = script.Integer("sound").From(0, math.MaxUint16)
	ClilocParam = script.Integer("cliloc").From(1, math.MaxInt32)
)

// Reading makes the body of a function that tells something of a Mobile component.
func (h *Kit) Reading(unknown vm.Value, read func(*components.Mobile) vm.Value) func(script.Call) vm.Value {
	return h.OfMobile(unknown, func(_ script.Call, e ecs.Entity) vm.Value { return read(h.Store.Mobile.Get(e)) })
}

// FacetOf reads a map's number or name. Anything else is a facet that no world has.
func FacetOf(value vm.Value) geo.Facet {
	n, ok := value.AsInt()
	if name, named := value.AsString(); named {
		n, ok = script.MapType.Find(name)
	}
	if !ok {
		return geo.Facets
	}
	return script.FacetNumbered(n)
}

var (
	// StatsRecord is the body, and then the fields of StatFields.
	StatsRecord = vm.ShapeOf("body", "strength", "dexterity", "intelligence", "hits", "hits_max", "mana", "mana_max",
		"stamina", "stamina_max", "fame", "karma")
)

// StatNames names the fields of StatFields.
var StatNames = func() (names []string) {
	for _, key := range StatsRecord[1:] {
		names = append(names, key.Name)
	}
	return names
}()

// StatFields is the numbers that StatNames names.
func StatFields(s *components.Stats) [11]*int32 {
	return [...]*int32{
		&s.Strength, &s.Dexterity, &s.Intelligence, &s.Hits.Now, &s.Hits.Max, &s.Mana.Now, &s.Mana.Max,
		&s.Stamina.Now, &s.Stamina.Max, &s.Fame, &s.Karma,
	}
}

// clilocArgsMax is the most bytes of arguments that a cliloc is given. The rest is cut.
const clilocArgsMax = 1024

// CutArgs keeps the arguments of a cliloc or a command within bounds.
func CutArgs(args string) string {
	return strings.ToValidUTF8(args[:min(len(args), clilocArgsMax)], "")
}

// PlaySound charges for a sound and plays it. It reports false for a bad id or place.
func (h *Kit) PlaySound(c script.Call, place geo.Place, id int) bool {
	if !IsWord(id) || !h.Space.Contains(place) {
		return false
	}
	c.Charge(SayCost)
	h.Speech.PlaySound(place, uint16(id))
	return true
}

// MapID reads a map's name or number. A number need not be that of a map.
func MapID(value vm.Value) (int, bool) {
	const internal, longest = 127, 64
	if n, ok := value.AsNumber(); ok {
		return int(n), math.Abs(n) <= math.MaxInt32
	}
	name, _ := value.AsString()
	if len(name) > longest {
		return 0, false
	}
	if facet, ok := geo.ParseFacet(name); ok {
		return int(facet), true
	}
	if name = strings.TrimSpace(name); strings.EqualFold(name, "internal") {
		return internal, true
	}
	n, err := strconv.ParseInt(name, 10, 32)
	return int(n), err == nil
}

// OfNPC is OfMobile for NPCs alone.
func (h *Kit) OfNPC(unknown vm.Value, run func(c script.Call, npc ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if e := h.Entity(c, 0); h.IsNPC(e) {
			return run(c, e)
		}
		return unknown
	}
}

// IsNPC reports whether e is an NPC in the world.
func (h *Kit) IsNPC(e ecs.Entity) bool { return h.Store.Mind.Has(e) && h.Store.Position.Has(e) }

// PlaceOf is for an entity that has a position.
func (h *Kit) PlaceOf(e ecs.Entity) geo.Place { return h.Store.Position.Get(e).Place() }

// Serials is a list of the entries' serials.
func (h *Kit) Serials(entries []spatial.Entry) vm.Value {
	return h.appendSerials(h.VM.NewTable(len(entries), 0), entries)
}

// SerialsResult is Serials for a function's own result: see vm.Call.NewResult.
func (h *Kit) SerialsResult(c script.Call, entries []spatial.Entry) vm.Value {
	return h.appendSerials(c.NewResult(len(entries), 0), entries)
}

func (h *Kit) appendSerials(list *vm.Table, entries []spatial.Entry) vm.Value {
	for _, entry := range entries {
		list.Append(h.SerialValue(entry.Entity))
	}
	return list.Value()
}

var locationRecord = vm.ShapeOf("x", "y", "z", "map")

// LocationType is the LuaLS type of a Location.
const LocationType = "{ x: integer, y: integer, z: integer, map: MapType }"

// Location is a place as scripts see it.
func (h *Kit) Location(place geo.Place) vm.Value {
	fields := locationFields(place)
	return h.Record(locationRecord, fields[:]...)
}

// LocationResult is where e is, for a function's own result: see vm.Call.NewResult.
func (h *Kit) LocationResult(c script.Call, e ecs.Entity) vm.Value {
	fields := locationFields(h.PlaceOf(e))
	return c.NewResultRecord(locationRecord, fields[:]...).Value()
}

func locationFields(place geo.Place) [4]vm.Value {
	return [...]vm.Value{vm.Int(place.X), vm.Int(place.Y), vm.Int(place.Z), vm.Int(int(place.Facet))}
}

// OptionalInt is nil for a number that is not set.
func OptionalInt(n template.Optional[int]) vm.Value {
	if n.Set {
		return vm.Int(n.Value)
	}
	return vm.Nil
}

// OptionalText is nil for empty text.
func OptionalText(s string) vm.Value {
	if s != "" {
		return vm.String(s)
	}
	return vm.Nil
}

// Between includes both ends.
func Between(n, low, high int) bool { return n >= low && n <= high }

// IsWord reports whether n fits in 16 bits.
func IsWord(n int) bool { return Between(n, 0, math.MaxUint16) }

// IsCliloc reports whether n can number a text of the client's.
func IsCliloc(n int) bool { return Between(n, 1, math.MaxInt32) }
