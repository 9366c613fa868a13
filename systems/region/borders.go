package region

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/systems/hook"
	"moonstone/systems/report"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// The client's texts about the town guards' protection.
const protected, unprotected = 500112, 500113

// Borders notices players who pass between regions. It keeps no state: where a player was is in
// the tick's changes.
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
}

// Crossing is a player's passing from one region to another.
type Crossing struct {
	Player   ecs.Entity
	From, To *template.Region
}

// NewBorders makes the system.
func NewBorders(index *Index, store *components.Store, space *space.Space, outbox *report.Outbox, speech *speech.System, scripts hook.Scripts) *Borders {
	return &Borders{index: index, store: store, space: space, outbox: outbox, speech: speech, scripts: scripts, players: store.World.Query(store.Player, store.Position)}
}

// Tick follows the tick's moves. A player who enters the world comes from the wilderness.
func (b *Borders) Tick() {
	for table := range b.players.Tables {
		for _, player := range table.Entities() {
			change := b.space.ChangeOf(player)
			if change == nil {
				continue
			}
			from := wilderness
			if change.Placed {
				from = b.index.At(change.From.Place())
			}
			if to := b.index.At(b.store.Position.Get(player).Place()); to != from {
				b.cross(player, from, to)
			}
		}
	}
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
