// Package decor keeps the world's fixed things as the decoration files and the map's door frames say,
// makes teleporters, lights and refilling containers work, and lets staff build.
package decor

import (
	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/door"
	"moonstone/systems/effect"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/travel"
)

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Props     *props.System
	Reach     *reach.Rules
	Doors     *door.System
	Travel    *travel.System
	Effects   *effect.System
	Speech    *speech.System
	Scripts   hook.Scripts
	Log       zerolog.Logger

	Terrain template.Terrain
	// EntitiesMax is the population past which nothing is placed.
	EntitiesMax int
}

// MapDoor is a door that the terrain calls for.
type MapDoor struct {
	Place    geo.Place
	Graphic  uint16
	Template string
}

// System owns the Decoration component.
type System struct {
	Config
	refills  *ecs.Map[Refill]
	removed  *ecs.Map[Removals]
	mapDoors []MapDoor
	catalog  *template.Catalog // that the world follows; nil until Begin
	plan     *plan             // of that catalog
	pass     *pass             // nil once the world is as planned
	retiring bool              // what is being deleted is not wanted any more
	trips    trips
	near     []spatial.Entry
}

// New makes a system that does nothing until Begin.
func New(config Config) *System {
	return &System{
		Config: config, refills: declareRefills(config.Store), removed: declareRemoved(config.Store),
		trips: trips{of: map[ecs.Entity]*tick.Timer[trip]{}},
	}
}

// Begin brings a new or a loaded world into line with the files, all at once. Only moongates wait for
// the first tick, by when the public network has placed its own.
func (s *System) Begin(doors []MapDoor) {
	s.mapDoors = doors
	s.follow()
	for s.pass != nil && !s.pass.awaitsGates {
		s.advance()
	}
}

// Tick follows a reload, a share of it at a time, and makes the trips that are due.
func (s *System) Tick() {
	if s.catalog != nil && s.catalog != s.Kinds.Catalog() {
		s.follow()
	}
	if s.pass != nil {
		s.advance()
	}
	s.makeDueTrips()
}

// Busy reports whether the world is still being brought into line with the files.
func (s *System) Busy() bool { return s.pass != nil || s.catalog != s.Kinds.Catalog() }

// Ending notes the deletion of a file's decoration, so that the next reload does not bring it back.
func (s *System) Ending(e ecs.Entity) {
	if d := s.Store.Decoration.Get(e); d != nil && !d.Built && !s.retiring {
		s.setRemovals(append(s.removals(), Removal{Site: d.Site, Terrain: uint8(s.Terrain)}))
	}
}

func (s *System) removals() Removals {
	return components.ValueOf(s.removed, s.Props.World())
}

func (s *System) setRemovals(removals Removals) {
	s.removed.Set(s.Props.World(), removals)
}

// forgetRemovals drops those of this terrain's removals whose site passes the test.
func (s *System) forgetRemovals(forget func(components.Site) bool) {
	var kept Removals
	for _, removal := range s.removals() {
		if removal.Terrain != uint8(s.Terrain) || !forget(removal.Site) {
			kept = append(kept, removal)
		}
	}
	if len(kept) < len(s.removals()) {
		s.setRemovals(kept)
	}
}

// removedSites lists this terrain's removals.
func (s *System) removedSites() (sites []components.Site) {
	for _, removal := range s.removals() {
		if removal.Terrain == uint8(s.Terrain) {
			sites = append(sites, removal.Site)
		}
	}
	return sites
}

// templateKinds makes an item that a script or `add` made from one of these templates work too.
var templateKinds = map[string]template.DecorationKind{
	template.DecorationLightID:             template.LightDecoration,
	template.DecorationTeleporterID:        template.TeleporterDecoration,
	template.DecorationKeywordTeleporterID: template.KeywordTeleporterDecoration,
	template.DecorationFillableID:          template.FillableDecoration,
}

func (s *System) kindOf(item ecs.Entity) template.DecorationKind {
	if d := s.Store.Decoration.Get(item); d != nil {
		return template.DecorationKind(d.Kind)
	}
	return templateKinds[s.Store.Symbols.ID(s.Store.Item.Get(item).Template)]
}

// Use implements use.Fixtures.
func (s *System) Use(player, item ecs.Entity) bool {
	if s.isHandLight(item) && !s.Reach.IsGhost(player) {
		return s.toggle(player, item)
	}
	if !s.Store.Position.Has(item) {
		return false
	}
	switch kind := s.kindOf(item); {
	case kind == template.UsedTeleporterDecoration:
		s.send(player, item)
		return true
	case s.Reach.IsGhost(player):
	case kind == template.LightDecoration:
		return s.toggle(player, item)
	case s.Kinds.Catalog().Moongate && s.Scripts.Has(item, hook.Use): // its script does any refilling
	case kind == template.FillableDecoration && s.Reach.Unlocks(player, item):
		s.refill(item)
	}
	return false
}

func (s *System) number(e ecs.Entity, key string) (n float64, given bool) {
	n, given = s.Props.Get(e, key).(float64)
	return n, given
}

// flag reads a prop that Moongate's scripts may have set to the text "true".
func (s *System) flag(e ecs.Entity, key string) bool {
	value := s.Props.Get(e, key)
	return value == true || value == "true"
}

func abs(n int) int { return max(n, -n) }
