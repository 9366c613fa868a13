package template

import "moonstone/engine/geo"

// Location is a named place, to which staff can go. It has no id, and its name need not be unique.
type Location struct {
	Header
	Category string // slash-separated, from the widest; it may be empty
	Name     string
	Place    geo.Place
}
