package regions

import (
	"cmp"

	"moonstone/content/template"
	"moonstone/systems/kind"
	"moonstone/systems/region"
	"moonstone/systems/speech"
)

// The shard's messages for a border. Each has the name of the place in its hole.
const entering, leaving, protected, unprotected = 30134, 30135, 30136, 30137

// herald tells players of the named places of data/regions.
type herald struct {
	Kinds  *kind.Registry
	Speech *speech.System
}

// announce reports whether it has also told of the guards' protection, for which the client has texts of its own.
func (h herald) announce(c region.Crossing) (toldOfGuards bool) {
	tell := func(id int, place, otherwise string) bool {
		text := cmp.Or(h.Kinds.Catalog().Messages.Texts[id], otherwise)
		return place != "" && h.Speech.Tell(c.Player, template.FillHoles(text, func(int) string { return place }))
	}
	if c.From.Announced != c.To.Announced {
		tell(leaving, c.From.Announced, "You have left {0}.")
		tell(entering, c.To.Announced, "You have entered {0}.")
	}
	return c.To.Guarded && !c.From.Guarded && tell(protected, c.To.Announced, "") ||
		c.From.Guarded && !c.To.Guarded && tell(unprotected, c.From.Announced, "")
}
