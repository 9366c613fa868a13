package uo

// PartyCommand says what a party packet is about.
type PartyCommand uint8

// The commands. The first four go both ways.
const (
	PartyAdd        PartyCommand = 1
	PartyRemove     PartyCommand = 2
	PartyWhisper    PartyCommand = 3
	PartySay        PartyCommand = 4
	PartyLoot       PartyCommand = 6
	PartyInvitation PartyCommand = 7
	PartyAccept     PartyCommand = 8
	PartyDecline    PartyCommand = 9
)

// PartyRequest is whatever a client asks of its party.
//
//uo:client BF06
type PartyRequest struct {
	Command PartyCommand
	// Serial is whom to add, remove or whisper to, or the leader who invited. 0 asks for a cursor.
	Serial uint32
	Text   string
	Loot   bool
}

func (p *PartyRequest) layout(w *wire) {
	u8(w, &p.Command)
	switch p.Command {
	case PartyAdd, PartyRemove, PartyAccept, PartyDecline:
		u32(w, &p.Serial)
	case PartyWhisper:
		u32(w, &p.Serial)
		w.text(&p.Text, utf16BE)
	case PartySay:
		w.text(&p.Text, utf16BE)
	case PartyLoot:
		w.flag(&p.Loot)
	default:
	}
}

// PartyNews is whatever a server says of the party.
//
//uo:server BF06
type PartyNews struct {
	Command PartyCommand
	// Serial is who was removed, who speaks, or the leader who invites.
	Serial uint32
	// Members is the roster after an addition or a removal, leader first.
	Members []uint32
	Text    string
}

func (p *PartyNews) layout(w *wire) {
	u8(w, &p.Command)
	member := func(serial *uint32) { u32(w, serial) }
	switch p.Command {
	case PartyAdd:
		counted(w, &p.Members, 1, member)
	case PartyRemove:
		w.number(uint32(len(p.Members)), 1)
		u32(w, &p.Serial)
		terminated(w, &p.Members, 0, member)
	case PartyWhisper, PartySay:
		u32(w, &p.Serial)
		w.text(&p.Text, utf16BE)
	default:
		u32(w, &p.Serial)
	}
}
