package generate

import "moonstone/engine/random"

// unit is one whole tile, or one whole step of height, in the fixed-point values of this package.
const unit = 256

// fine is the number of fractional bits in weights and within noise.
const fine = 12

// octave is noise whose features are 1<<scale tiles across. Its standard deviation is about a
// fifth of the amplitude.
type octave struct{ scale, amplitude int }

// field is a smooth random quantity around zero: a sum of octaves of gradient noise.
type field struct {
	seed    uint64
	octaves []octave
}

func (f *field) at(x, y int) int {
	sum, seed := 0, f.seed
	for _, o := range f.octaves {
		// Shifting each octave keeps their lattices, where noise is always zero, apart.
		seed = random.Mix(seed + 1)
		sum += noise(seed, x+int(seed&0xFFF), y+int(seed>>52), o.scale) * o.amplitude
	}
	return sum / (1 << fine / unit)
}

func noise(seed uint64, x, y, scale int) int {
	const one = 1 << fine
	cellX, cellY := x>>scale, y>>scale
	dx, dy := (x-cellX<<scale)<<(fine-scale), (y-cellY<<scale)<<(fine-scale)
	slope := func(cornerX, cornerY, dx, dy int) int {
		gradient := hash(seed, cornerX, cornerY)
		return (int(int8(gradient))*dx + int(int8(gradient>>8))*dy) >> 7
	}
	across := ease(dx)
	north := blend(slope(cellX, cellY, dx, dy), slope(cellX+1, cellY, dx-one, dy), across)
	south := blend(slope(cellX, cellY+1, dx, dy-one), slope(cellX+1, cellY+1, dx-one, dy-one), across)
	return blend(north, south, ease(dy))
}

func hash(seed uint64, x, y int) uint64 { return random.Mix(seed ^ uint64(x)<<32 ^ uint64(uint32(y))) }

// ease rounds off both ends of a weight's rise.
func ease(weight int) int { return (weight * weight >> fine) * (3<<fine - 2*weight) >> fine }

// blend goes from a to b as weight goes from 0 to 1<<fine.
func blend(a, b, weight int) int { return a + (b-a)*weight>>fine }

// ramp is a weight that rises from nothing at low to everything at high.
func ramp(value, low, high int) int { return (min(max(value, low), high) - low) << fine / (high - low) }

func abs(n int) int { return max(n, -n) }

// distance is the straight-line length of dx, dy in whole tiles.
func distance(dx, dy int) int {
	square, root := dx*dx+dy*dy, abs(dx)+abs(dy)
	for root*root > square {
		root = (root + square/root) / 2
	}
	return root
}
