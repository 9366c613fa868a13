package renown

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
	"moonstone/internal/features/dialogs"
	"moonstone/systems/dialog"
	"moonstone/systems/law"
)

// grievancesMax is how many murders a victim may have yet to report. One more takes the place of the oldest.
const grievancesMax = 64

// grievances are the murders that a player has yet to report or to forgive, oldest first.
type grievances []grievance

type grievance struct {
	Killer components.Serial
	Until  int64 // in Unix seconds
}

func declareGrievances(store *components.Store) *ecs.Map[grievances] {
	return components.Declare(store, components.Declaration[grievances]{Name: "grievances", Version: 1, Fields: func(f *record.Fields, list *grievances) {
		record.List(f, "murders", list, func(f *record.Fields, v *grievance) {
			record.Int(f, "killer", &v.Killer)
			record.Int(f, "until", &v.Until)
		})
	}})
}

// awaitReport leaves a murder to its victim, in a shard that has the gump to ask with.
func (s *System) awaitReport(m law.Murder) bool {
	if !dialogs.HasLayout(s.Scripts, dialogs.ReportMurder) {
		return false
	}
	list := components.ValueOf(s.grievances, m.Victim)
	until := s.Clock.Time().Add(s.Rules.Law.ReportHours.Duration()).Unix()
	s.grievances.Set(m.Victim, append(list[max(0, len(list)-grievancesMax+1):], grievance{s.Store.SerialOf(m.Killer), until}))
	return true
}

// askVictims asks about one murder at a time. So a question that a logout or a reload has closed comes back.
func (s *System) askVictims() {
	if s.Clock.Now()%s.Clock.Ticks(time.Second) != 0 {
		return
	}
	for _, victim := range s.aggrieved.Entities() {
		if !s.asked[victim] {
			s.ask(victim, (*s.grievances.Get(victim))[0])
		}
	}
}

func (s *System) ask(victim ecs.Entity, g grievance) {
	killer := s.Store.Find(g.Killer)
	if killer.IsZero() || g.Until <= s.Clock.Time().Unix() {
		s.settle(victim, g, false)
		return
	}
	shown := dialogs.Ask(s.Scripts, victim, dialogs.Question{
		ID: dialogs.ReportMurder, Args: map[string]string{"name": s.Kinds.Name(killer)},
		OnClick: func(answer string) { s.settle(victim, g, answer == "yes") },
		OnClose: func(why dialog.Reason) {
			if delete(s.asked, victim); why == dialog.ByPlayer {
				s.settle(victim, g, false)
			}
		},
	})
	if shown {
		s.asked[victim] = true
	} else { // the gump is gone or broken, which must not pardon anyone
		s.settle(victim, g, true)
	}
}

func (s *System) settle(victim ecs.Entity, g grievance, reported bool) {
	delete(s.asked, victim)
	list := components.ValueOf(s.grievances, victim)
	i := slices.Index(list, g)
	if i < 0 {
		return
	}
	if list = slices.Delete(list, i, i+1); len(list) == 0 {
		s.grievances.Remove(victim)
	} else {
		s.grievances.Set(victim, list)
	}
	if killer := s.Store.Find(g.Killer); reported && !killer.IsZero() {
		s.Law.Count(law.Murder{Killer: killer, Victim: victim})
	}
}
