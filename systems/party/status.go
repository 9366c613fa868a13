package party

import (
	"time"

	"moonstone/components"
	"moonstone/systems/report"
)

// statusEvery is how often a party's gauges are looked over. Parties take turns.
const statusEvery = 250 * time.Millisecond

// Tick ends the invitations whose time is up, and shows members how those in view are faring.
func (s *System) Tick() {
	s.expire()
	period := max(1, int(s.Clock.Ticks(statusEvery)))
	for i := int(s.Clock.Now()) % period; i < len(s.parties); i += period {
		for _, m := range s.parties[i].members {
			s.showStatus(m)
		}
	}
}

func (s *System) showStatus(m *member) {
	stats := s.Store.Stats.Get(m.player)
	status := report.PartyStatus{Of: m.player, Hits: percent(stats.Hits), Mana: percent(stats.Mana), Stamina: percent(stats.Stamina)}
	for _, viewer := range m.party.members {
		if viewer == m || !s.Desk.Perceives(viewer.player, m.player) {
			delete(viewer.shown, m) // a client forgets whoever leaves its view
		} else if viewer.shown[m] != status {
			viewer.shown[m] = status
			s.Outbox.To(viewer.player, status)
		}
	}
}

func percent(pool components.Pool) int { return int(pool.Now) * 100 / max(1, int(pool.Max)) }
