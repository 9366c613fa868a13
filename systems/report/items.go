package report

// Belongings says that what a player carries or has open may have changed, and is to be looked over.
type Belongings struct{ essential }

// Refusal is why an item does not stay on the cursor, numbered as on the wire.
type Refusal uint8

// The refusals. The client explains all but the last.
const (
	Immovable Refusal = iota
	TooFar
	OutOfSight
	NotYours
	AlreadyHolding
	Unexplained
)

// HandEmptied clears a player's cursor.
type HandEmptied struct {
	essential
	Why Refusal
}
