package uo

// Multiplexed is a client's packet that has several unrelated uses.
type Multiplexed[K comparable] interface {
	ClientPacket
	// Variant says which use this is.
	Variant() K
}

// Variant implements Multiplexed.
func (p TextCommand) Variant() CommandKind { return p.Kind }

// Variant implements Multiplexed.
func (p Button) Variant() ButtonKind { return p.Kind }

// Variant implements Multiplexed.
func (p Query) Variant() QueryKind { return p.Kind }

// Variant implements Multiplexed.
func (p TrackRequest) Variant() TrackKind { return p.Kind }

// Variant implements Multiplexed.
func (p Speech) Variant() SpeechType { return p.Type }

// Variant implements Multiplexed.
func (p Unread) Variant() uint16 { return p.ID }
