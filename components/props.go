package components

// Name is the name of a player, or of an NPC or an item that is not called as its template says.
type Name string

// Props are the values that scripts keep on an entity: each a string, a float64 or a bool.
type Props map[string]any
