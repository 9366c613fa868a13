package papers

import (
	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
)

// attachments is what a scroll still encloses.
func (s *System) attachments(scroll ecs.Entity) []extras.Attachment {
	if b := s.books[s.text(scroll, templateProp)]; b != nil && !s.flag(scroll, claimedProp) {
		return b.Attachments
	}
	return nil
}

// claim puts all of a scroll's attachments in the backpack, or none.
func (s *System) claim(player, scroll ecs.Entity) {
	enclosed, pack := s.attachments(scroll), s.Factory.Backpack(player)
	switch {
	case !s.mayWrite(player, scroll):
		return
	case enclosed == nil:
		s.Speech.Tell(player, "Nothing is enclosed any more.")
		return
	case !s.Inventory.Within(scroll, pack):
		s.Speech.Tell(player, "That must be in your backpack.")
		return
	}
	gift, kept := s.Factory.Transfer(), []*factory.Parcel{}
	for _, a := range enclosed {
		pile := s.Kinds.Catalog().Item(a.Item).Roll(&s.Scripts.Dice)
		if pile.Amount = a.Amount.Roll(&s.Scripts.Dice); a.Hue.Set {
			pile.Hue = a.Hue.Value
		}
		if parcel := gift.Create(pile, pack); a.Newbie {
			kept = append(kept, parcel)
		}
	}
	if !s.Props.Set(scroll, claimedProp, true) || gift.Commit() != factory.Done {
		s.Props.Set(scroll, claimedProp, nil)
		s.Speech.Tell(player, "Your backpack has no room for what is enclosed.")
		return
	}
	for _, parcel := range kept {
		for _, item := range parcel.Items {
			s.Props.Set(item, factory.NewbieProp, true)
		}
	}
	s.Speech.Tell(player, "You put what was enclosed in your backpack.")
}
