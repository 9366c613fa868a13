package region

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/spatial"
	"moonstone/systems/hook"
	"moonstone/systems/report"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// The client's texts about the town guards' protection.
const protected, unprotected = 500112, 500113

// Borders notices players who pass between regions. Where a player was is in the tick's changes.
type Borders struct {
	// Announce is offered each crossing. An answer of true says that the player has been told of the guards.
	Announce event.Question[Crossing, bool]

	index   *Index
	store   *components.Store
	space   *space.Space
	outbox  *report.Outbox
	speech  *speech.System
	scripts hook.Scripts
	players *ecs.Query
	shifted *shifted // a pointer, so that a Borders can be compared
}

// shifted is the players round whom a region was added or removed in this tick.
type shifted struct {
	began map[ecs.Entity]*template.Region // where each began the tick
	near  []spatial.Entry
}

// Crossing is a player's passing from one region to another.
type Crossing struct {
	Player   ecs.Entity
	From, To *template.Region
}

// NewBorders makes the system.
func NewBorders(index *Index, store *components.Store, space *space.Space, outbox *report.Outbox, speech *speech.System, scripts hook.Scripts) *Borders {
	b := &Borders{
		index: index, store: store, space: space, outbox: outbox, speech: speech, scripts: scripts,
		players: store.World.Query(store.Player, store.Position), shifted: &shifted{began: map[ecs.Entity]*template.Region{}},
	}
	index.onChange.Listen(b.remember)
	return b
}

// remember notes where the players are whom a region is about to enclose or let go.
func (b *Borders) remember(r *template.Region) {
	facet := b.space.Facet(r.Facet)
	if facet == nil || r.TravelOnly {
		return
	}
	for _, area := range r.Areas {
		b.shifted.near = facet.Players.Inside(b.shifted.near[:0], area.Grown(1)) // one may have just stepped out
		for _, player := range b.shifted.near {
			b.shifted.began[player.Entity] = b.origin(player.Entity)
		}
	}
}

// origin is the region in which a player began the tick.
func (b *Borders) origin(player ecs.Entity) *template.Region {
	switch change := b.space.ChangeOf(player); {
	case b.shifted.began[player] != nil:
		return b.shifted.began[player]
	case change == nil:
		return b.index.At(b.store.Position.Get(player).Place())
	case change.Placed:
		return b.index.At(change.From.Place())
	}
	return wilderness
}

// Tick follows the tick's moves. A player who enters the world comes from the wilderness.
func (b *Borders) Tick() {
	for table := range b.players.Tables {
		for _, player := range table.Entities() {
			if b.space.ChangeOf(player) == nil && b.shifted.began[player] == nil {
				continue
			}
			if from, to := b.origin(player), b.index.At(b.store.Position.Get(player).Place()); to != from {
				b.cross(player, from, to)
			}
		}
	}
	clear(b.shifted.began)
}

func (b *Borders) cross(player ecs.Entity, from, to *template.Region) {
	if to.Music != from.Music {
		b.outbox.To(player, report.Music{Track: uint16(to.Music)})
	}
	switch told := b.Announce.Ask(Crossing{player, from, to}); {
	case told:
	case to.Guarded && !from.Guarded:
		b.speech.TellCliloc(player, protected, "")
	case from.Guarded && !to.Guarded:
		b.speech.TellCliloc(player, unprotected, "")
	}
	if to.Name == from.Name && (to.Facet == from.Facet || to.Name == "") {
		return
	}
	at := b.store.Position.Get(player).Place()
	fields := hook.Fields{"map": int(at.Facet), "x": at.X, "y": at.Y, "z": at.Z}
	if from.Name != "" {
		fields["previous"] = from.Name
	}
	if to.Name != "" {
		fields["current"] = to.Name
	}
	b.scripts.Emit(player, hook.PlayerRegionChanged, fields)
}
