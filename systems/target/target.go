// Package target gives a player a cursor, and checks what the player points at.
package target

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/sight"
	"moonstone/engine/terrain"
	"moonstone/systems/dialog"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/sense"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// Cursor is a request to point at something. Exactly one of its functions is called, once.
type Cursor struct {
	// Location lets the player point at land and statics as well as at mobiles and items.
	Location bool
	Intent   report.Intent
	// Reach is how many tiles away the target may be. 0 is dialog.RangeMax.
	Reach        int
	ThroughWalls bool
	Source       dialog.Source
	// Preview, with Location, has a shape follow the cursor.
	Preview Preview
	// OnPick gets a target that has passed every check. No script is running.
	OnPick func(Pick)
	// OnCancel may be nil.
	OnCancel func(why dialog.Reason)
}

// Preview is the shape of a house or a boat that follows a cursor.
type Preview = report.Preview

// Pick is what a player pointed at.
type Pick struct {
	// Entity is the zero Entity for land or a static.
	Entity ecs.Entity
	// Place is where the object, or whatever holds it, is. On a static that is a surface, it is the top.
	Place geo.Place
	// Graphic is that of a static, which the map or a structure has there.
	Graphic uint16
	// Land is the id of the land that was picked, or that lies on a picked static's tile.
	Land uint16
}

// Reply is what a client says was pointed at: an object, a static (no serial) or land (no graphic either).
type Reply struct {
	ID        uint32
	Cancelled bool
	Serial    components.Serial
	At        geo.Point
	Graphic   uint16
}

type offer struct {
	dialog.Ending
	Cursor
}

func (o *offer) Show(id uint32) report.Report {
	return report.Cursor{ID: id, Location: o.Location, Intent: o.Intent, Preview: o.Preview}
}

func (*offer) Hide(why dialog.Reason) report.Report {
	if why == dialog.Replaced { // the new cursor takes its place by itself
		return nil
	}
	return report.CursorCancelled{}
}

func (*offer) Replaces(older dialog.Offer) bool { return dialog.Is[*offer](older) }

// Aim is a player's pointing at a mobile or an item.
type Aim struct{ Player, At ecs.Entity }

// System keeps one cursor for each player.
type System struct {
	// Refuses asks why no cursor of a player's may pick something in view. The player is told any answer.
	Refuses event.Question[Aim, string]

	desk   *dialog.Desk
	store  *components.Store
	kinds  *kind.Registry
	space  *space.Space
	senses *sense.Senses
	speech *speech.System
}

// New makes the system.
func New(desk *dialog.Desk, store *components.Store, kinds *kind.Registry, space *space.Space, senses *sense.Senses, speech *speech.System) *System {
	return &System{desk: desk, store: store, kinds: kinds, space: space, senses: senses, speech: speech}
}

// Ask cancels the player's cursor and gives another. It reports false for no player in the world.
func (s *System) Ask(player ecs.Entity, c Cursor) bool {
	if c.Reach == 0 {
		c.Reach = dialog.RangeMax
	}
	return s.desk.Open(player, c.Source, &offer{c.OnCancel, c})
}

// Cancel takes the player's cursor away, and reports whether there was one.
func (s *System) Cancel(player ecs.Entity) bool {
	return s.desk.Close(player, dialog.ByServer, dialog.Is[*offer])
}

// Answer checks a client's reply. A target that fails cancels the cursor.
func (s *System) Answer(player ecs.Entity, r Reply) {
	if id, _, _ := dialog.Oldest[*offer](s.desk, player); r.Cancelled && r.ID != id {
		return // a client echoes the server's own cancelling, which is no refusal
	}
	o, ok := dialog.AnswerOrCancel[*offer](s.desk, player, r.ID, r.Cancelled, nil)
	if !ok {
		return
	}
	if r.Cancelled {
		o.End(dialog.ByPlayer)
	} else if pick, ok := s.check(player, o.Cursor, r); ok {
		o.OnPick(pick)
	} else {
		o.End(dialog.ByServer)
	}
}

func (s *System) check(player ecs.Entity, c Cursor, r Reply) (Pick, bool) {
	from := s.store.Position.Get(player).Place()
	pick := Pick{Place: geo.Place{Facet: from.Facet, Point: r.At}, Graphic: r.Graphic}
	if r.Serial != 0 {
		e := s.store.Find(r.Serial)
		if !s.desk.Perceives(player, e) {
			return pick, s.desk.Refuse(dialog.Gone)
		}
		if why := s.Refuses.Ask(Aim{player, e}); why != "" {
			s.speech.Tell(player, why)
			return pick, false
		}
		pick = Pick{Entity: e, Place: s.store.Position.Get(s.desk.Holder(e)).Place()}
	}
	switch {
	case !from.Within(pick.Place, c.Reach): // before the terrain is read, which far away may have to be made
		reach.TooFar.Explain(player, s.speech)
		return pick, s.desk.Refuse(dialog.OutOfRange)
	case r.Serial == 0 && (!c.Location || !settle(s.space.Facet(from.Facet), &pick)):
		return pick, s.desk.Refuse(dialog.NotOffered)
	case !c.ThroughWalls && !s.Sees(player, pick):
		reach.OutOfSight.Explain(player, s.speech)
		return pick, s.desk.Refuse(dialog.OutOfSight)
	}
	return pick, true
}

// Tile is the land or static that a client names, if the map has it. It must be near enough to read.
func (s *System) Tile(place geo.Place, graphic uint16) (geo.Place, bool) {
	pick := Pick{Place: place, Graphic: graphic}
	ok := settle(s.space.Facet(place.Facet), &pick)
	return pick.Place, ok
}

// Sees reports whether nothing stands between a player and a pick, or whatever holds it.
func (s *System) Sees(player ecs.Entity, pick Pick) bool {
	from, holder, to := s.store.Position.Get(player).Place(), s.desk.Holder(pick.Entity), pick.Place.Point
	if holder == player {
		return true
	}
	if s.store.Mobile.Has(holder) {
		return s.senses.EyeToEye(from, to)
	}
	if s.store.Item.Has(holder) {
		to.Z += s.kinds.Traits(holder).Height / 2
	}
	from.Z += sight.EyeHeight
	return s.senses.LineOfSight(from, to.Raised(1))
}

// settle reports whether the map has the picked land or static, and moves a pick to the top of a surface.
func settle(facet *space.Facet, pick *Pick) bool {
	m, at := facet.Terrain, &pick.Place
	if !m.Contains(at.X, at.Y) {
		return false
	}
	pick.Land = m.Land(at.X, at.Y).ID
	if pick.Graphic == 0 { // clients differ in which height of a slope they name
		corners := []int8{m.Land(at.X, at.Y).Z, m.Land(at.X+1, at.Y).Z, m.Land(at.X, at.Y+1).Z, m.Land(at.X+1, at.Y+1).Z}
		return at.Z >= int(slices.Min(corners)) && at.Z <= int(slices.Max(corners))
	}
	for _, static := range facet.Statics(at.X, at.Y) {
		top := int(static.Z)
		if info := m.Tiles().Item(static.Graphic); info.Flags&terrain.Surface != 0 {
			top += int(info.Height)
		}
		if static.Graphic == pick.Graphic && (at.Z == top || at.Z == int(static.Z)) { // clients before 7.0.9 name the foot
			at.Z = min(top, geo.MaxZ)
			return true
		}
	}
	return false
}
