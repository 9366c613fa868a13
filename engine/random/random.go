// Package random gives every entity a repeatable random stream of its own, so that results do not
// depend on the order in which entities are visited.
package random

import "math/bits"

// Stream is a SplitMix64 generator: eight bytes and no pointer, so it can be a component.
type Stream uint64

// New derives the stream that belongs to key in the world of the given seed.
func New(seed, key uint64) Stream { return Stream(Mix(Mix(seed) ^ key)) }

// Mix scrambles x, so that near inputs give unrelated outputs.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Uint64 draws 64 bits.
func (s *Stream) Uint64() uint64 {
	*s += 0x9E3779B97F4A7C15
	return Mix(uint64(*s))
}

// IntN draws from 0 to n-1. n must be positive.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Between draws from low to high, both included.
func (s *Stream) Between(low, high int) int { return low + s.IntN(high-low+1) }

// Float64 draws from 0 up to but not including 1.
func (s *Stream) Float64() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Pick draws one of the choices, of which there must be some.
func Pick[T any](s *Stream, choices []T) T { return choices[s.IntN(len(choices))] }
