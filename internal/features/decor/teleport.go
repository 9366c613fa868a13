package decor

import (
	"slices"
	"strings"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/systems/effect"
	"moonstone/systems/hook"
	"moonstone/systems/reach"
	"moonstone/systems/speech"
	"moonstone/systems/travel"
)

const (
	// treadHeight is how far above or below a walker's feet a teleporter is still stepped on.
	treadHeight = 14
	// earshot is the longest range of a keyword teleporter.
	earshot         = 18
	delaySecondsMax = 3600
	smoke           = 0x3728
)

// trip is a player's wish to go by a teleporter.
type trip struct{ player, pad ecs.Entity }

// trips is those that wait out a delay, at most one for each player.
type trips struct {
	due tick.Timers[trip]
	of  map[ecs.Entity]*tick.Timer[trip]
}

// Stepped implements use.Fixtures. A teleporter whose script has on_move_over is left to that.
func (s *System) Stepped(player ecs.Entity) {
	at := s.Store.Position.Get(player).Place()
	pad, nearest := ecs.Entity{}, treadHeight+1
	s.near = s.Space.Facet(at.Facet).Items.Near(s.near[:0], at.Point, 0)
	for _, item := range s.near {
		if apart := abs(int(item.Z) - at.Z); apart < nearest && s.kindOf(item.Entity) == template.TeleporterDecoration {
			pad, nearest = item.Entity, apart
		}
	}
	if !pad.IsZero() && !s.Scripts.Has(pad, hook.MoveOver) {
		s.send(player, pad)
	}
}

// Heard sets off the nearest keyword teleporter that a player's words are for. One whose script has
// on_speech is left to that.
func (s *System) Heard(player ecs.Entity, said speech.Utterance) {
	at, words := s.Store.Position.Get(player).Place(), strings.ToLower(said.Text)
	pad, nearest := ecs.Entity{}, earshot+1
	s.near = s.Space.Facet(at.Facet).Items.Near(s.near[:0], at.Point, earshot)
	for _, item := range s.near {
		e, away := item.Entity, at.Distance(item.Point())
		if away >= nearest || !s.Store.Props.Has(e) || s.kindOf(e) != template.KeywordTeleporterDecoration || !s.isInRange(player, e) {
			continue
		}
		substring, _ := s.Props.Get(e, "substring").(string)
		keyword, hasKeyword := s.number(e, "keyword")
		if substring != "" && strings.Contains(words, strings.ToLower(substring)) || hasKeyword && slices.Contains(said.Keywords, int(keyword)) {
			pad, nearest = e, away
		}
	}
	if !pad.IsZero() && !s.Scripts.Has(pad, hook.Speech) {
		s.await(trip{player, pad}) // a script may be running, and the travel rule is one too
	}
}

func (s *System) isInRange(player, pad ecs.Entity) bool {
	at, there := s.Store.Position.Get(player), s.Store.Position.Get(pad)
	if at == nil || there == nil {
		return false
	}
	switch s.kindOf(pad) {
	case template.KeywordTeleporterDecoration:
		tiles, _ := s.number(pad, "range")
		return at.Place().Within(there.Place(), int(tiles))
	case template.UsedTeleporterDecoration:
		return s.Reach.CheckUse(player, pad) == reach.Granted
	}
	return at.Place().Within(there.Place(), 0)
}

func (s *System) send(player, pad ecs.Entity) {
	if delay, _ := s.number(pad, "delay"); delay > 0 {
		s.await(trip{player, pad})
	} else {
		s.makeTrip(trip{player, pad})
	}
}

func (s *System) await(t trip) {
	seconds, _ := s.number(t.pad, "delay")
	s.trips.due.Cancel(s.trips.of[t.player])
	s.trips.of[t.player] = s.trips.due.Add(s.Clock.After(time.Duration(min(seconds, delaySecondsMax)*float64(time.Second))), t)
}

// makeDueTrips lets those go who have not walked away meanwhile.
func (s *System) makeDueTrips() {
	for {
		t, due := s.trips.due.Pop(s.Clock.Now())
		if !due {
			return
		}
		if delete(s.trips.of, t.player); s.isInRange(t.player, t.pad) {
			s.makeTrip(t)
		}
	}
}

func (s *System) makeTrip(t trip) {
	from := s.Store.Position.Get(t.player).Place()
	to, leads := s.destination(t.pad)
	if !leads {
		s.Speech.Tell(t.player, "That leads nowhere.")
		return
	}
	way := travel.Script
	if s.kindOf(t.pad) == template.TeleporterDecoration {
		way = travel.Teleporter
	}
	moved := s.Travel.Go(travel.Trip{Traveller: t.player, Gate: t.pad, Way: way, To: to})
	if !moved || s.Store.Mobile.Get(t.player).Is(components.Hidden) {
		return
	}
	if s.flag(t.pad, "source_effect") {
		s.Effects.At(from, effect.Of(smoke))
	}
	if s.flag(t.pad, "dest_effect") {
		s.Effects.At(to, effect.Of(smoke))
	}
	if sound, _ := s.number(t.pad, "sound_id"); sound > 0 {
		s.Speech.PlaySound(to, uint16(sound))
	}
}

// destination reports false if a teleporter's props name no place of this world.
func (s *System) destination(pad ecs.Entity) (geo.Place, bool) {
	x, hasX := s.number(pad, "teleport.x")
	y, hasY := s.number(pad, "teleport.y")
	z, _ := s.number(pad, "teleport.z")
	to := geo.Place{Point: geo.Point{X: int(x), Y: int(y), Z: int(z)}, Facet: s.Store.Position.Get(pad).Facet}
	if facet, given := s.number(pad, "teleport.map"); given {
		if to.Facet = geo.Facet(facet); facet < 0 || facet >= geo.Facets {
			return to, false
		}
	}
	return to, hasX && hasY && s.Space.Contains(to)
}
