package houses

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
	"moonstone/systems/reach"
)

// wards is the value that the keys of a house have: its serial, and above that the count of its locks.
func (s *System) wards(e ecs.Entity) float64 {
	return float64(s.houses.Get(e).Locks+1)*(1<<32) + float64(s.Store.SerialOf(e))
}

// fitLocks locks the outer doors of a private house. Those of a public one have no lock, so there is none to get round.
func (s *System) fitLocks(e ecs.Entity) {
	h, wards := *s.houses.Get(e), s.wards(e)
	s.Props.Impose(e, reach.LockProp, wards)
	for _, door := range h.Doors {
		if !components.ValueOf(s.fittings, door).HasLock {
			continue
		}
		if s.Doors.SetLocked(door, !h.Public); h.Public {
			s.Props.Set(door, reach.LockProp, nil)
		} else {
			s.Props.Impose(door, reach.LockProp, wards)
		}
	}
}

// needsNoKey opens a house's doors to its people, and to whoever is inside and would leave.
func (s *System) needsNoKey(k reach.Knock) bool {
	f := s.fittings.Get(k.Lock)
	return f != nil && (s.RankOf(f.House, k.Player) >= Friend || s.houses.Has(f.House) && s.of(k.Player) == f.House)
}

// giveKey reports false if the player's backpack has no room.
func (s *System) giveKey(e, player ecs.Entity) bool {
	key, t := s.template(keyID), s.Factory.Transfer()
	if key == nil {
		t.Refuse(factory.Missing)
	} else {
		t.Grant(func() {
			parcel := t.Create(template.Pile{Item: key, Hue: key.Hue.Min}, s.Factory.Backpack(player))
			t.Then(func() { s.Props.Impose(parcel.Items[0], reach.KeyProp, s.wards(e)) })
		})
	}
	return t.Commit() == factory.Done
}

func (s *System) cutKey(e, player ecs.Entity) string {
	if why := s.refusesOrder(e, player, CoOwner); why != "" {
		return why
	}
	if !s.giveKey(e, player) {
		return "Your backpack has no room for a key."
	}
	return ""
}

func (s *System) changeLocks(e, player ecs.Entity) string {
	if why := s.refusesOrder(e, player, Owner); why != "" {
		return why
	}
	s.rekey(e)
	return ""
}

// rekey makes every key useless, and puts out those who were in by one.
func (s *System) rekey(e ecs.Entity) {
	s.houses.Edit(e).Locks++
	s.fitLocks(e)
	s.clear(e)
}
