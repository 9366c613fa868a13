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

// Profile is what a player has written about the character.
type Profile string

var _ = builtIn(func(s *Store) {
	s.Profile = Declare(s, Declaration[Profile]{
		Name: "profile", Version: 1,
		Fields: func(f *record.Fields, v *Profile) { record.Text(f, "text", v) },
	})
})

// StatLocks are which way each stat may change: 0 up, 1 down, 2 locked.
type StatLocks struct{ Strength, Dexterity, Intelligence uint8 }

var _ = builtIn(func(s *Store) {
	s.StatLocks = Declare(s, Declaration[StatLocks]{Name: "stat_locks", Version: 1, Fields: func(f *record.Fields, v *StatLocks) {
		record.Int(f, "strength", &v.Strength)
		record.Int(f, "dexterity", &v.Dexterity)
		record.Int(f, "intelligence", &v.Intelligence)
	}})
})

// LastWeapon is the weapon that a player last took out of hand.
type LastWeapon struct{ Item Serial }

var _ = builtIn(func(s *Store) {
	s.LastWeapon = Declare(s, Declaration[LastWeapon]{
		Name: "last_weapon", Version: 1,
		Fields: func(f *record.Fields, v *LastWeapon) { record.Int(f, "item", &v.Item) },
	})
})

// HelpPage is a player's call for the staff, while it waits in the queue.
type HelpPage struct {
	Number      int // rises with each page
	Topic, Text string
	SentAt      int64 // in Unix seconds
	SentFrom    Position
}

var _ = builtIn(func(s *Store) {
	s.HelpPage = Declare(s, Declaration[HelpPage]{Name: "help_page", Version: 1, Fields: func(f *record.Fields, v *HelpPage) {
		record.Int(f, "number", &v.Number)
		record.Text(f, "topic", &v.Topic)
		record.Text(f, "text", &v.Text)
		record.Int(f, "sent_at", &v.SentAt)
		record.Group(f, "sent_from", &v.SentFrom, PositionFields)
	}})
})

// HelpAnswer is the staff's answer to a page, until the player has read it.
type HelpAnswer struct{ Question, By, Text string }

var _ = builtIn(func(s *Store) {
	s.HelpAnswer = Declare(s, Declaration[HelpAnswer]{Name: "help_answer", Version: 1, Fields: func(f *record.Fields, v *HelpAnswer) {
		record.Text(f, "question", &v.Question)
		record.Text(f, "by", &v.By)
		record.Text(f, "text", &v.Text)
	}})
})

// HelpTimes are when a player last sent a page, and was last moved for being stuck, in Unix seconds.
type HelpTimes struct{ PagedAt, RescuedAt int64 }

var _ = builtIn(func(s *Store) {
	s.HelpTimes = Declare(s, Declaration[HelpTimes]{Name: "help_times", Version: 1, Fields: func(f *record.Fields, v *HelpTimes) {
		record.Int(f, "paged_at", &v.PagedAt)
		record.Int(f, "rescued_at", &v.RescuedAt)
	}})
})

// CorpseHair is the hair and the beard that a corpse is drawn with. They are not items, and cannot be looted.
type CorpseHair []Hair

var _ = builtIn(func(s *Store) {
	s.CorpseHair = Declare(s, Declaration[CorpseHair]{Name: "corpse_hair", Version: 1, Fields: func(f *record.Fields, list *CorpseHair) {
		record.List(f, "hair", list, func(f *record.Fields, v *Hair) {
			record.Int(f, "serial", &v.Serial)
			record.Int(f, "graphic", &v.Graphic)
			record.Int(f, "hue", &v.Hue)
			record.Int(f, "layer", &v.Layer)
		})
	}})
})

// Hair is one of them. Clients need a serial for it, which no entity has.
type Hair struct {
	Serial       Serial
	Graphic, Hue uint16
	Layer        uint8
}
