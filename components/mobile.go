package components

// Mobile is what every player and NPC looks like.
type Mobile struct {
	Template  Symbol // 0 for a player
	Body, Hue uint16
	Flags     MobileFlags
	Notoriety uint8 // numbered as on the wire
	Race      uint8 // 0 human, 1 elf, 2 gargoyle
	Role      Role
}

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

// Pool is a quantity that runs down and fills up again.
type Pool struct{ Now, Max int32 }

// FullPool is a pool at its maximum.
func FullPool(size int) Pool { return Pool{int32(size), int32(size)} }

// Skills lists the skills that a mobile has anything to say about, by rising id. Any other is at 0.
type Skills []Skill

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
