package window

import (
	"math"

	"moonstone/internal/export/paint"
)

// pointers draws the arrow that shows the way to a quarry: straight up, and then clockwise by eighths.
func (g gumps) pointers() {
	const first, side = 0x1194, 45
	for i := range 8 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 4)
		arrow := func(margin float64) func(x, y int) bool {
			return func(x, y int) bool {
				dx, dy := float64(x-side/2), float64(y-side/2)
				along, across := dx*sin-dy*cos, math.Abs(dx*cos+dy*sin)
				head := along >= 2-margin && across <= 17+margin*math.Sqrt2-along
				shaft := along >= -17-margin && along <= 2 && across <= 4+margin
				return head || shaft
			}
		}
		g.put(paint.NewCanvas(side, side).Where(ink, arrow(2)).Where(brass, arrow(0)), first+i)
	}
}
