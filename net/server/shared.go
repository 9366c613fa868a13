package server

import (
	"encoding/binary"

	"moonstone/net/uo"
)

// compressed marks, in a queued packet's prefix, one that the writer need only copy.
const compressed = 1 << 31

// Shared holds packets that many sessions will be sent, encoded and compressed once. They must be of
// kinds that are the same in every version of the client.
type Shared struct{ queued, plain []byte }

// Span is one packet of a Shared.
type Span struct{ start, end int32 }

// Share adds a packet.
func Share[P uo.ServerPacket](s *Shared, packet P) Span {
	start := len(s.queued)
	s.plain = packet.Append(s.plain[:0], uo.Latest)
	s.queued = uo.Compress(append(s.queued, 0, 0, 0, 0), s.plain)
	binary.LittleEndian.PutUint32(s.queued[start:], compressed|uint32(len(s.queued)-start-prefixBytes))
	return Span{int32(start), int32(len(s.queued))}
}

// Clear forgets the packets. Those that have been sent are not affected.
func (s *Shared) Clear() { s.queued = s.queued[:0] }

// SendShared is [Send] for a shared packet.
func (s *Session) SendShared(from *Shared, packet Span) {
	s.pending = append(s.pending, from.queued[packet.start:packet.end]...)
	s.count()
}
