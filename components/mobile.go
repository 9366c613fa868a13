package components

import "moonstone/engine/store/record"

// Mobile is what every player and NPC looks like.
type Mobile struct {
	Template  Symbol // 0 for a player
	Body, Hue uint16
	Flags     MobileFlags
	Notoriety uint8 // numbered as on the wire
	Race      uint8 // 0 human, 1 elf, 2 gargoyle
	Role      Role
}

var _ = builtIn(func(s *Store) {
	s.Mobile = Declare(s, Declaration[Mobile]{Name: "mobile", Version: 1, Fields: func(f *record.Fields, v *Mobile) {
		s.SymbolField(f, "template", &v.Template)
		record.Int(f, "body", &v.Body)
		record.Int(f, "hue", &v.Hue)
		record.Int(f, "flags", &v.Flags)
		record.Int(f, "notoriety", &v.Notoriety)
		record.Int(f, "race", &v.Race)
		record.Int(f, "role", &v.Role)
	}})
})

// MobileFlags are a mobile's states.
type MobileFlags uint8

// The states.
const (
	Hidden MobileFlags = 1 << iota
	Frozen
	Dead
	WarMode
	Female
)

// Is reports whether the mobile is in any of the given states.
func (m *Mobile) Is(flags MobileFlags) bool { return m.Flags&flags != 0 }

// Mark turns states on or off.
func (m *Mobile) Mark(flags MobileFlags, on bool) {
	m.Flags &^= flags
	if on {
		m.Flags |= flags
	}
}

// IsPlayer reports whether the mobile is a player's character.
func (m *Mobile) IsPlayer() bool { return m.Template == 0 }

// IsStaff reports whether the mobile is a game master or an administrator.
func (m *Mobile) IsStaff() bool { return m.Role >= GameMaster }

// Role is what an account may do. Each role includes those below it.
type Role uint8

// The roles.
const (
	PlainPlayer Role = iota
	GameMaster
	Administrator
)

// RoleNames names each Role.
var RoleNames = []string{"player", "game_master", "administrator"}

// String is the name in RoleNames.
func (r Role) String() string { return RoleNames[r] }

// Stats are a mobile's numbers.
type Stats struct {
	Strength, Dexterity, Intelligence int32
	Hits, Mana, Stamina               Pool
	Fame, Karma                       int32
}

var _ = builtIn(func(s *Store) {
	s.Stats = Declare(s, Declaration[Stats]{Name: "stats", Version: 1, Fields: func(f *record.Fields, v *Stats) {
		record.Int(f, "strength", &v.Strength)
		record.Int(f, "dexterity", &v.Dexterity)
		record.Int(f, "intelligence", &v.Intelligence)
		record.Group(f, "hits", &v.Hits, poolFields)
		record.Group(f, "mana", &v.Mana, poolFields)
		record.Group(f, "stamina", &v.Stamina, poolFields)
		record.Int(f, "fame", &v.Fame)
		record.Int(f, "karma", &v.Karma)
	}})
})

// Pool is a quantity that runs down and fills up again.
type Pool struct{ Now, Max int32 }

func poolFields(f *record.Fields, v *Pool) {
	record.Int(f, "now", &v.Now)
	record.Int(f, "max", &v.Max)
}

// FullPool is a pool at its maximum.
func FullPool(size int) Pool { return Pool{int32(size), int32(size)} }

// Skills lists the skills that a mobile has anything to say about, by rising id. Any other is at 0.
type Skills []Skill

var _ = builtIn(func(s *Store) {
	s.Skills = Declare(s, Declaration[Skills]{Name: "skills", Version: 1, Fields: func(f *record.Fields, skills *Skills) {
		record.List(f, "skills", skills, func(f *record.Fields, v *Skill) {
			record.Int(f, "id", &v.ID)
			record.Int(f, "lock", &v.Lock)
			record.Int(f, "value", &v.Value)
			record.Int(f, "cap", &v.Cap)
		})
	}})
})

// Skill is one skill, in tenths of a point.
type Skill struct {
	ID         uint8
	Lock       uint8 // 0 up, 1 down, 2 locked
	Value, Cap uint16
}

// SkillCap is the cap of a skill until a script changes it.
const SkillCap = 1000

// Get is the skill with that id.
func (s Skills) Get(id uint8) Skill {
	for _, skill := range s {
		if skill.ID == id {
			return skill
		}
	}
	return Skill{ID: id, Cap: SkillCap}
}

// With is the list with one skill added or replaced.
func (s Skills) With(changed Skill) Skills {
	var result Skills
	for len(s) > 0 && s[0].ID <= changed.ID {
		if s[0].ID != changed.ID {
			result = append(result, s[0])
		}
		s = s[1:]
	}
	return append(append(result, changed), s...)
}
