package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
)

// CombatMaps is the part of a Store that holds fights and death.
type CombatMaps struct {
	Fight      *ecs.Map[Fight]
	Aggressors *ecs.Map[Aggressors]
	Penance    *ecs.Map[Penance]
	Ailments   *ecs.Map[Ailments]
	Dying      *ecs.Map[Dying]
	Corpse     *ecs.Map[Corpse]
	LastKiller *ecs.Map[LastKiller]
	CorpseHair *ecs.Map[CorpseHair]
}

// Fight is on a mobile that has a target, or is still recovering from its last swing. The times are
// in Unix milliseconds.
type Fight struct {
	Target           Serial
	SwingAt, LapseAt int64
}

var _ = builtIn(func(s *Store) {
	s.Fight = Declare(s, Declaration[Fight]{Name: "fight", Version: 1, Fields: func(f *record.Fields, v *Fight) {
		record.Int(f, "target", &v.Target)
		record.Int(f, "swing_at", &v.SwingAt)
		record.Int(f, "lapse_at", &v.LapseAt)
	}})
})

// Aggressors are those who have lately started a fight with a mobile, oldest first.
type Aggressors []Aggressor

var _ = builtIn(func(s *Store) {
	s.Aggressors = Declare(s, Declaration[Aggressors]{Name: "aggressors", Version: 2, Fields: func(f *record.Fields, list *Aggressors) {
		record.List(f, "aggressors", list, func(f *record.Fields, v *Aggressor) {
			record.Int(f, "who", &v.Who)
			record.Int(f, "until", &v.Until)
			record.Bool(f, "criminal", &v.Criminal)
			record.Bool(f, "retaliates", &v.Retaliates)
		})
	}})
})

// Aggressor is one of them.
type Aggressor struct {
	Who      Serial
	Until    int64 // in Unix seconds
	Criminal bool  // the attack was a crime
	// Retaliates marks a player who did not start the fight, but strikes back at a lawful attack.
	Retaliates bool
}

// Penance is when a killer's counts of murders next fall, in Unix seconds.
type Penance struct{ KillsAt, ShortTermAt int64 }

var _ = builtIn(func(s *Store) {
	s.Penance = Declare(s, Declaration[Penance]{Name: "penance", Version: 1, Fields: func(f *record.Fields, v *Penance) {
		record.Int(f, "kills_at", &v.KillsAt)
		record.Int(f, "short_term_at", &v.ShortTermAt)
	}})
})

// Ailments are what hurts a mobile from time to time. How strong a poison is, is in its Poison.
type Ailments struct{ Poison, Bleeding Ailment }

var _ = builtIn(func(s *Store) {
	s.Ailments = Declare(s, Declaration[Ailments]{Name: "ailments", Version: 1, Fields: func(f *record.Fields, v *Ailments) {
		record.Group(f, "poison", &v.Poison, ailmentFields)
		record.Group(f, "bleeding", &v.Bleeding, ailmentFields)
	}})
})

// Ailment is so many more bouts of damage. With none left it is over.
type Ailment struct {
	By     Serial
	Bouts  uint8
	NextAt int64 // in Unix milliseconds
}

// Dying is on an NPC that has been killed, until it leaves the world.
type Dying struct{ Killer Serial }

var _ = builtIn(func(s *Store) {
	s.Dying = Declare(s, Declaration[Dying]{
		Name: "dying", Version: 1,
		Fields: func(f *record.Fields, v *Dying) { record.Int(f, "killer", &v.Killer) },
	})
})

// IsDead reports whether a mobile is a ghost, or an NPC that is Dying.
func (s *Store) IsDead(mobile ecs.Entity) bool { return s.Mobile.Get(mobile).Is(Dead) }

// Corpse makes a container the remains of a mobile.
type Corpse struct {
	Of       Serial
	Template Symbol // of an NPC; 0 for a player
	Name     string // the mobile's own
	Body     uint16
	Facing   geo.Direction
	Killer   Serial
	// KillerName outlasts the killer.
	KillerName string
	// Owner is the innocent whom looting wrongs: the mobile itself or a pet's master. With none, anyone may loot.
	Owner Serial
	Dress []Garment
}

var _ = builtIn(func(s *Store) {
	s.Corpse = Declare(s, Declaration[Corpse]{Name: "corpse", Version: 2, Fields: func(f *record.Fields, v *Corpse) {
		record.Int(f, "of", &v.Of)
		s.SymbolField(f, "template", &v.Template)
		record.Text(f, "name", &v.Name)
		record.Int(f, "body", &v.Body)
		record.Int(f, "facing", &v.Facing)
		record.Int(f, "killer", &v.Killer)
		record.Text(f, "killer_name", &v.KillerName)
		record.Int(f, "owner", &v.Owner)
		record.List(f, "dress", &v.Dress, func(f *record.Fields, v *Garment) {
			record.Int(f, "item", &v.Item)
			record.Int(f, "layer", &v.Layer)
		})
	}})
})

// Garment is an item in a corpse that the mobile wore.
type Garment struct {
	Item  Serial
	Layer uint8
}

// LastKiller is who last killed a player. It is empty after a death by nobody's hand.
type LastKiller struct {
	Who  Serial
	Name string
}

var _ = builtIn(func(s *Store) {
	s.LastKiller = Declare(s, Declaration[LastKiller]{Name: "last_killer", Version: 1, Fields: func(f *record.Fields, v *LastKiller) {
		record.Int(f, "who", &v.Who)
		record.Text(f, "name", &v.Name)
	}})
})

func ailmentFields(f *record.Fields, v *Ailment) {
	record.Int(f, "by", &v.By)
	record.Int(f, "bouts", &v.Bouts)
	record.Int(f, "next_at", &v.NextAt)
}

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
