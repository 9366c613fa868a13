package gear

import (
	"fmt"

	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/speech"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	t.Tooltips.Listen(func(tip *clients.Tooltip) {
		if !s.Store.Item.Has(tip.Of) {
			return
		}
		if s.Store.Props.Has(tip.Of) {
			s.describeMaking(tip)
		}
		if d := s.durabilityOf(tip.Of); d.Max > 0 {
			tip.Add(fmt.Sprintf("Durability %d / %d", d.Hits, d.Max))
		}
	})
}

func (s *System) describeMaking(tip *clients.Tooltip) {
	if s.Combat.IsExceptional(tip.Of) {
		tip.Add("Exceptional")
	}
	if maker, _ := s.Props.Get(tip.Of, crafterProp).(string); maker != "" {
		tip.Add("Made by " + speech.Cut(maker))
	}
	if t := s.Kinds.Item(tip.Of); t != nil && t.WeaponType.Set && s.chargesOf(tip.Of) >= 1 {
		tip.Add("Poisoned")
	}
}
