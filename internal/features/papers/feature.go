// Package papers is what players read, write and colour: books, maps, bulletin boards and the choice of a hue.
// A UO client has windows of its own for some, and anyone else gets a gump. See docs/books.md.
package papers

import (
	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/internal/features/form"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/dialog"
	"moonstone/systems/factory"
	"moonstone/systems/gump"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/speech"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "papers", Install: install, Lua: declare, Packets: packets}

// System keeps the papers.
type System struct {
	// RefusesWriting asks why a player may not change a book or a map that is within reach. Its listeners must change nothing.
	RefusesWriting event.Question[use.Click, string]

	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Outbox    *report.Outbox
	Props     *props.System
	Speech    *speech.System
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Reach     *reach.Rules
	Desk      *dialog.Desk
	Gumps     *gump.System
	Scripts   *script.Host

	log       zerolog.Logger
	shardName string
	books     map[string]*extras.Book
	boards    *ecs.Map[board]
	allBoards *ecs.Query
	// online has the players with a client, and is true for a UO client.
	online map[ecs.Entity]bool
}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{
		log: w.Log, shardName: w.Settings.Server.Name, boards: declareBoards(w.Store), online: map[ecs.Entity]bool{},
	})))
	s.allBoards = w.Store.World.Query(s.boards)
	s.Factory.OnIssue.Listen(s.writeIssued)
	feature.Get[*use.System](w).UseItem.Listen(func(click use.Click) bool {
		return s.openBook(click.Player, click.On) || s.showMap(click.Player, click.On) || s.openBoard(click.Player, click.On)
	})
}

func (s *System) isAtHand(player, item ecs.Entity) bool {
	return s.Store.Item.Has(item) && s.Reach.CheckUse(player, item) == reach.Granted && !s.Inventory.LockedAway(item)
}

// mayRead tells a player who cannot reach an item so.
func (s *System) mayRead(player, item ecs.Entity) bool {
	if !s.Store.Playing(player) {
		return false
	}
	if s.isAtHand(player, item) {
		return true
	}
	s.Speech.Tell(player, "That is out of your reach.")
	return false
}

// mayWrite is mayRead for the living, and for what no feature keeps from them.
func (s *System) mayWrite(player, item ecs.Entity) bool {
	if s.Store.Playing(player) && s.Reach.IsGhost(player) {
		s.Speech.Tell(player, "The dead cannot do that.")
		return false
	}
	if !s.mayRead(player, item) {
		return false
	}
	why := s.RefusesWriting.Ask(use.Click{Player: player, On: item})
	if why != "" {
		s.Speech.Tell(player, why)
	}
	return why == ""
}

func (s *System) show(player ecs.Entity, id string, f *form.Form) { s.send(player, f.Gump(id)) }

func (s *System) send(player ecs.Entity, g gump.Gump) {
	if err := s.Gumps.Send(player, g); err != nil {
		s.log.Error().Err(err).Str("gump", g.ID).Msg("a window could not be shown")
	}
}

func (s *System) text(e ecs.Entity, key string) string {
	text, _ := s.Props.Get(e, key).(string)
	return text
}

func (s *System) flag(e ecs.Entity, key string) bool { return s.Props.Get(e, key) == true }
