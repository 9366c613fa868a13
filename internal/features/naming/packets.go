package naming

import (
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	t.Creating.Listen(func(made *clients.Creation) (refusal string) {
		refused := s.Check(made.Wish.Name, made.Role)
		switch {
		case refused == nil:
		case made.Client.IsBrowser(): // whose form can show the reason
			return Refusal(refused)
		default:
			made.Wish.Name, made.Remark = StandIn, Refusal(refused)
		}
		return ""
	})
	t.Entered.Listen(s.AskIfUnnamed)
}
