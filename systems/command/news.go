package command

// TellStaff gives news, once each, to the staff in the world and to the consoles among some callers.
func (s *System) TellStaff(news string, callers map[string]*Call) {
	for _, call := range callers {
		if call.Player.IsZero() {
			call.Reply("%s", news)
		}
	}
	for _, player := range s.store.World.Query(s.store.Player, s.store.Position).Entities() {
		if s.store.Mobile.Get(player).IsStaff() {
			(&Call{system: s, Player: player}).Reply("%s", news)
		}
	}
}
