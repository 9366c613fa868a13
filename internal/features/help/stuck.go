package help

import (
	"fmt"
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/systems/travel"
)

// rescue is a player who stands still, waiting to be moved.
type rescue struct {
	trip travel.Trip
	from geo.Place
	due  tick.Count
}

func (s *System) askRescue(player ecs.Entity) {
	from := s.Store.Position.Get(player).Place()
	to, found := s.Travel.Nearest(from)
	if !found {
		to = s.Roster.StartPlace()
	}
	trip := travel.Trip{Traveller: player, Way: travel.Stuck, To: to}
	rested := components.ValueOf(s.times, player).RescuedAt + int64(s.Settings.StuckEveryMinutes)*60
	switch why := s.refusalReason(player); {
	case slices.ContainsFunc(s.rescues, func(r rescue) bool { return r.trip.Traveller == player }):
		s.Speech.Tell(player, "You will be moved soon. Stay where you are.")
	case why != "":
		s.Speech.Tell(player, "You cannot be moved "+why+".")
	case rested > s.now():
		s.Speech.Tell(player, fmt.Sprintf("You can be moved again in %s. Send a page if that is too long.", timeInWords(time.Duration(rested-s.now())*time.Second)))
	case to == from:
		s.Speech.Tell(player, "You are at the safe place already. Send a page if you cannot leave it.")
	default:
		if allowed := s.Travel.Allows(trip); !allowed { // which has told the player why
			s.Speech.Tell(player, "You cannot be moved from here. Send a page to the staff.")
			return
		}
		wait := time.Duration(s.Settings.StuckWaitSeconds) * time.Second
		s.rescues = append(s.rescues, rescue{trip, from, s.Clock.After(wait)})
		s.Speech.Tell(player, fmt.Sprintf("Stay where you are, and out of any fight. You will be moved in %s.", timeInWords(wait)))
	}
}

// refusalReason ends the sentence "You cannot be moved", or is empty.
func (s *System) refusalReason(player ecs.Entity) string {
	switch {
	case s.Heat.InFight(player) || components.ValueOf(s.Store.Fight, player).Target != 0 || s.Store.Aggressors.Has(player):
		return "during or just after a fight"
	case s.Store.Criminal.Has(player):
		return "while you are a criminal"
	case s.Store.Mobile.Get(player).Is(components.Frozen):
		return "while you are frozen"
	}
	return ""
}

// Leave calls off the move of a player who is leaving the world.
func (s *System) Leave(player ecs.Entity) {
	s.rescues = slices.DeleteFunc(s.rescues, func(r rescue) bool { return r.trip.Traveller == player })
}

// Tick moves those whose wait is over, and calls off the moves of those who have stirred or fought.
func (s *System) Tick() {
	var due []travel.Trip
	s.rescues = slices.DeleteFunc(s.rescues, func(r rescue) bool {
		player := r.trip.Traveller
		if !s.Store.Playing(player) {
			return true
		}
		switch why := s.refusalReason(player); {
		case why != "":
			s.Speech.Tell(player, "You cannot be moved "+why+". Ask again later.")
		case s.Store.Position.Get(player).Place() != r.from:
			s.Speech.Tell(player, "You have left your place, so you will not be moved.")
		case s.Clock.Now() >= r.due:
			due = append(due, r.trip)
		default:
			return false
		}
		return true
	})
	for _, trip := range due { // afterwards, since the travel rule is a script
		s.carryOut(trip)
	}
}

func (s *System) carryOut(trip travel.Trip) {
	player := trip.Traveller
	if !s.Store.Playing(player) {
		return
	}
	from := s.Store.Position.Get(player).Place()
	if !s.Travel.Go(trip) {
		s.Speech.Tell(player, "You cannot be moved from here. Send a page to the staff.")
		return
	}
	times := components.ValueOf(s.times, player)
	times.RescuedAt = s.now()
	s.times.Set(player, times)
	s.Speech.Tell(player, "You have been moved to a safe place.")
	s.Log.Info().Str("character", s.Kinds.Name(player)).Stringer("map", from.Facet).Ints("from", []int{from.X, from.Y, from.Z}).Msg("moved a player who was stuck")
}
