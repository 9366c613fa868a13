// Package uop names the entries of a .uop archive, for the reader and for the writer that tests use.
package uop

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// MapPiece is the hash under which an archive lists a piece of a facet's map.
func MapPiece(facet, piece int) uint64 {
	return hash(fmt.Appendf(nil, "build/map%dlegacymul/%08d.dat", facet, piece))
}

// Multi is the hash under which MultiCollection.uop lists a shape.
func Multi(id int) uint64 { return hash(fmt.Appendf(nil, "build/multicollection/%06d.bin", id)) }

// hash is Bob Jenkins's hashlittle2 with both seeds 0, for a name that is not empty.
// See https://burtleburtle.net/bob/c/lookup3.c.
func hash(name []byte) uint64 {
	start := 0xDEADBEEF + uint32(len(name))
	state := [3]uint32{start, start, start}
	for {
		var chunk [12]byte
		name = name[copy(chunk[:], name):]
		for i := range state {
			state[i] += binary.LittleEndian.Uint32(chunk[4*i:])
		}
		if len(name) == 0 {
			break
		}
		for i, turn := range [...]int{4, 6, 8, 16, 19, 4} {
			this, next, last := &state[i%3], &state[(i+1)%3], &state[(i+2)%3]
			*this = (*this - *last) ^ bits.RotateLeft32(*last, turn)
			*last += *next
		}
	}
	for i, turn := range [...]int{14, 11, 25, 16, 4, 14, 24} {
		this, last := &state[(i+2)%3], state[(i+1)%3]
		*this = (*this ^ last) - bits.RotateLeft32(last, turn)
	}
	return uint64(state[1])<<32 | uint64(state[2])
}
