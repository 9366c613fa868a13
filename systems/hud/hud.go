// Package hud keeps each player's HUD up to date. It decides which windows of the shard's menus show
// and what is in them, so that a client learns nothing else, and sends a browser what has changed or
// a UO client a gump.
package hud

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/combat"
	"moonstone/systems/command"
	"moonstone/systems/gump"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/props"
	"moonstone/systems/region"
	"moonstone/systems/report"
)

const (
	// refreshInterval is how often a HUD is brought up to date.
	refreshInterval = 200 * time.Millisecond
	// A tick refreshes at most so many HUDs, and starts on no more after so many windows. The rest
	// wait their turn.
	refreshesPerTickMax, windowsPerTickMax = 128, 16_384
)

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Props     *props.System
	Regions   *region.Index
	Combat    *combat.System
	Gumps     *gump.System
	Outbox    *report.Outbox
	// ViewRange is how far off a target still shows.
	ViewRange int
}

// System serves the players who have a HUD on show.
type System struct {
	Config
	// Definition is what is shown. Change it with Use.
	*Definition
	viewers map[ecs.Entity]*viewer
	queue   []*viewer // the longest unrefreshed first
	frame   []shown   // scratch
	values  map[source]Value
	flags   map[string]bool
}

// viewer is a player with a HUD in a browser, in a gump, or both.
type viewer struct {
	player ecs.Entity
	due    tick.Count
	scores bool // the scoreboard is open
	ping   int  // in milliseconds, as the browser says; 0 if unknown
	stream *stream
	gump   *gumpView
}

// New makes the system, with nothing to show.
func New(config Config) *System {
	s := &System{Config: config, viewers: map[ecs.Entity]*viewer{}, values: map[source]Value{}, flags: map[string]bool{}}
	s.Definition = s.NewDefinition()
	return s
}

// Use replaces what is shown, and has every HUD drawn afresh.
func (s *System) Use(d *Definition) {
	s.Definition = d
	for _, v := range s.queue {
		if v.stream != nil {
			v.stream = &stream{}
		}
	}
}

func (s *System) viewer(player ecs.Entity) *viewer {
	v := s.viewers[player]
	if v == nil {
		v = &viewer{player: player}
		s.viewers[player], s.queue = v, slices.Insert(s.queue, 0, v)
	}
	return v
}

// Watch starts or continues a browser's HUD, and notes what the browser says of itself.
func (s *System) Watch(player ecs.Entity, scores bool, ping int) {
	v := s.viewer(player)
	if v.scores, v.ping = scores, ping; v.stream == nil {
		v.stream = &stream{}
	}
}

// Leave forgets a player who is leaving the world.
func (s *System) Leave(player ecs.Entity) {
	if v := s.viewers[player]; v != nil {
		delete(s.viewers, player)
		s.queue = slices.DeleteFunc(s.queue, func(other *viewer) bool { return other == v })
	}
}

// Tick refreshes the HUDs that are due. turn begins a share of the scripts' time, and gives the test
// for its end. One share bounds the HUDs begun, and another the scripts of each.
func (s *System) Tick(turn func() (spent func() bool)) {
	if len(s.queue) == 0 {
		return
	}
	spent := turn()
	for done, windows := 0, 0; done < refreshesPerTickMax && windows < windowsPerTickMax && !spent(); done++ {
		v := s.queue[0]
		if v.due > s.Clock.Now() {
			return
		}
		v.due, s.queue = s.Clock.After(refreshInterval), append(s.queue[1:], v)
		if v.stream == nil && v.gump == nil {
			continue
		}
		frame := s.evaluate(v, turn())
		windows += len(frame)
		if v.stream != nil {
			if changes := v.stream.changes(frame); changes != nil {
				s.Outbox.To(v.player, report.HUD{Changes: changes})
			}
		}
		if v.gump != nil {
			s.refreshGump(v, frame)
		}
	}
}

// Commands is what a player types to see the HUD and the scoreboard.
func (s *System) Commands() []command.Command {
	toggle := func(name, help string, change func(*viewer)) command.Command {
		return command.Command{Name: name, Help: help, Run: func(call *command.Call) error {
			switch {
			case len(call.Args) > 0:
				return command.ErrUsage
			case !s.Store.Playing(call.Player):
				call.Reply("Only a player in the world has a HUD.")
			default:
				change(s.viewer(call.Player))
			}
			return nil
		}}
	}
	return []command.Command{
		toggle("hud", "Shows or hides the HUD, as a gump.", s.toggleGump),
		toggle("scores", "Shows or hides the scoreboard of the match that you are in.", func(v *viewer) {
			if v.scores = !v.scores; v.scores && v.stream == nil && v.gump == nil {
				s.toggleGump(v)
			}
		}),
	}
}
