package script

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/suggest"
)

// An Enum is a read-only global table of numbers.
type Enum struct {
	name    string
	members []Member
}

// Member is a name for a number.
type Member struct {
	Name  string
	Value int
}

// NewEnum reads members from a list of words. Each is one more than the last, from 0, unless it
// gives its own number, as in "Running=0x80".
func NewEnum(name, words string) *Enum {
	e, next := &Enum{name: name}, 0
	for word := range strings.FieldsSeq(words) {
		word, number, numbered := strings.Cut(word, "=")
		if numbered {
			n, err := strconv.ParseInt(number, 0, 0)
			if err != nil {
				panic(err)
			}
			next = int(n)
		}
		e.members = append(e.members, Member{word, next})
		next++
	}
	return e
}

// EnumOf makes an enum of Go's constants, from names that are indexed by them. It skips the gaps.
func EnumOf(name string, names []string) *Enum {
	e := &Enum{name: name}
	for value, member := range names {
		if member != "" {
			e.members = append(e.members, Member{member, value})
		}
	}
	return e
}

// Find is the number of the member with exactly that name.
func (e *Enum) Find(name string) (int, bool) {
	if e.name == "MapType" && len(name) < 32 {
		facet, ok := geo.ParseFacet(name)
		return int(facet), ok
	}
	for _, m := range e.members {
		if m.Name == name {
			return m.Value, true
		}
	}
	if e.name != "SkillType" || len(name) > 64 {
		return 0, false
	}
	bare := strings.ReplaceAll(name, "_", "")
	for _, m := range e.members {
		if len(m.Name) == len(bare) && strings.EqualFold(m.Name, bare) {
			return m.Value, true
		}
	}
	return 0, false
}

func (e *Enum) names() (names []string) {
	for _, m := range e.members {
		names = append(names, m.Name)
	}
	return names
}

// lacks says that no member has a name, and which may be meant.
func (e *Enum) lacks(name string) string {
	return fmt.Sprintf("%s has no member %.40q%s", e.name, name, suggest.Hint(name[:min(len(name), 128)], e.names()))
}

// Has reports whether a member has that number.
func (e *Enum) Has(value int) bool {
	return slices.ContainsFunc(e.members, func(m Member) bool { return m.Value == value })
}

// The enums of the engine itself. MapType and SkillType also know their members as templates spell them.
var (
	DirectionType = NewEnum("DirectionType", "North NorthEast East SouthEast South SouthWest West NorthWest Running=0x80")
	MapType       = NewEnum("MapType", "Felucca Trammel Ilshenar Malas Tokuno TerMur")
	SkillType     = skillEnum()
)

// DeclareEnums gives the scripts enums.
func (h *Host) DeclareEnums(enums ...*Enum) { h.declared.enums = append(h.declared.enums, enums...) }

// Enum is the declared enum with a name, or nil.
func (h *Host) Enum(name string) *Enum {
	if i := slices.IndexFunc(h.declared.enums, func(e *Enum) bool { return e.name == name }); i >= 0 {
		return h.declared.enums[i]
	}
	return nil
}

// skillEnum has each skill's name, and the other names that servers know it by, in PascalCase.
func skillEnum() *Enum {
	e := &Enum{name: "SkillType"}
	add := func(snake string, id int) {
		var name strings.Builder
		for word := range strings.SplitSeq(snake, "_") {
			name.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
		e.members = append(e.members, Member{name.String(), id})
	}
	for id, name := range template.SkillNames {
		add(name, id)
	}
	for _, alias := range slices.Sorted(maps.Keys(template.SkillAliases)) {
		add(alias, int(template.SkillAliases[alias]))
	}
	return e
}
