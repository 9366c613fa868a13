// Package uo is the Ultima Online wire protocol: versions, framing, compression and a plain struct
// for each packet. It knows bytes, not the world.
//
// A server encodes with a packet's Append method, which does not allocate, and decodes with
// [ReadFrame] and [DecodeClient]. A client does the reverse, with [DecodeServer]. Decoded packets
// are values, such as [Step], and share no memory with the frame.
//
// Encoding cannot fail. A number too large for its field becomes the largest that fits, text is cut
// at a character boundary, and a list loses the entries that would overflow the packet. Single-byte
// text is Latin-1, with a question mark for any other character.
//
// To add a packet, declare a struct under a //uo:server, //uo:client or //uo:both line that gives
// its id (BF13 for subcommand 13 of BF), give it a layout method, and run go generate. The one
// layout serves both encoding and decoding. A packet with several ids also has an opcode method,
// which picks the one to send. The layout is also translated for the browser client, into its packets.js.
package uo

//go:generate go run ./internal/gen

// Packet is anything that can be sent.
type Packet interface {
	// Append adds the packet's bytes, as a client of version v speaks them, to dst.
	Append(dst []byte, v Version) []byte
}

// ServerPacket is a packet that a server sends.
type ServerPacket interface {
	Packet
	fromServer()
}

// ClientPacket is a packet that a client sends.
type ClientPacket interface {
	Packet
	fromClient()
}

// Unknown is a whole frame for which this package has no struct.
type Unknown struct{ Frame []byte }

// Append adds the frame as it is.
func (p Unknown) Append(dst []byte, _ Version) []byte { return append(dst, p.Frame...) }
func (Unknown) fromServer()                           {}
func (Unknown) fromClient()                           {}

// IsItem reports whether a serial is in the range of items.
func IsItem(serial uint32) bool { return serial>>30 == 1 }
