package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// CharacterMaps is the part of a Store that holds what players have set or asked for with their clients' buttons.
type CharacterMaps struct {
	Profile    *ecs.Map[Profile]
	StatLocks  *ecs.Map[StatLocks]
	LastWeapon *ecs.Map[LastWeapon]
	HelpPage   *ecs.Map[HelpPage]
	HelpAnswer *ecs.Map[HelpAnswer]
	HelpTimes  *ecs.Map[HelpTimes]
	CorpseHair *ecs.Map[CorpseHair]
}

func registerCharacters(w *ecs.World) CharacterMaps {
	return CharacterMaps{
		Profile:    ecs.Register[Profile](w, "profile"),
		StatLocks:  ecs.Register[StatLocks](w, "stat_locks"),
		LastWeapon: ecs.Register[LastWeapon](w, "last_weapon"),
		HelpPage:   ecs.Register[HelpPage](w, "help_page"),
		HelpAnswer: ecs.Register[HelpAnswer](w, "help_answer"),
		HelpTimes:  ecs.Register[HelpTimes](w, "help_times"),
		CorpseHair: ecs.Register[CorpseHair](w, "corpse_hair"),
	}
}

// Profile is what a player has written about the character.
type Profile string

// StatLocks are which way each stat may change: 0 up, 1 down, 2 locked.
type StatLocks struct{ Strength, Dexterity, Intelligence uint8 }

// LastWeapon is the weapon that a player last took out of hand.
type LastWeapon struct{ Item Serial }

// HelpPage is a player's call for the staff, while it waits in the queue.
type HelpPage struct {
	Number      int // rises with each page
	Topic, Text string
	SentAt      int64 // in Unix seconds
	SentFrom    Position
}

// HelpAnswer is the staff's answer to a page, until the player has read it.
type HelpAnswer struct{ Question, By, Text string }

// HelpTimes are when a player last sent a page, and was last moved for being stuck, in Unix seconds.
type HelpTimes struct{ PagedAt, RescuedAt int64 }

// CorpseHair is the hair and the beard that a corpse is drawn with. They are not items, and cannot be looted.
type CorpseHair []Hair

// Hair is one of them. Clients need a serial for it, which no entity has.
type Hair struct {
	Serial       Serial
	Graphic, Hue uint16
	Layer        uint8
}

func (s *Store) declareSavedCharacters() {
	Save(s, s.Profile, 1, func(f *record.Fields, v *Profile) { record.Text(f, "text", v) })
	Save(s, s.StatLocks, 1, func(f *record.Fields, v *StatLocks) {
		record.Int(f, "strength", &v.Strength)
		record.Int(f, "dexterity", &v.Dexterity)
		record.Int(f, "intelligence", &v.Intelligence)
	})
	Save(s, s.LastWeapon, 1, func(f *record.Fields, v *LastWeapon) { record.Int(f, "item", &v.Item) })
	Save(s, s.HelpPage, 1, func(f *record.Fields, v *HelpPage) {
		record.Int(f, "number", &v.Number)
		record.Text(f, "topic", &v.Topic)
		record.Text(f, "text", &v.Text)
		record.Int(f, "sent_at", &v.SentAt)
		record.Group(f, "sent_from", &v.SentFrom, positionFields)
	})
	Save(s, s.HelpAnswer, 1, func(f *record.Fields, v *HelpAnswer) {
		record.Text(f, "question", &v.Question)
		record.Text(f, "by", &v.By)
		record.Text(f, "text", &v.Text)
	})
	Save(s, s.HelpTimes, 1, func(f *record.Fields, v *HelpTimes) {
		record.Int(f, "paged_at", &v.PagedAt)
		record.Int(f, "rescued_at", &v.RescuedAt)
	})
	Save(s, s.CorpseHair, 1, func(f *record.Fields, list *CorpseHair) {
		record.List(f, "hair", list, func(f *record.Fields, v *Hair) {
			record.Int(f, "serial", &v.Serial)
			record.Int(f, "graphic", &v.Graphic)
			record.Int(f, "hue", &v.Hue)
			record.Int(f, "layer", &v.Layer)
		})
	})
}
