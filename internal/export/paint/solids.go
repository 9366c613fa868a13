package paint

import "math"

// Taper draws a rod with round ends, whose radius changes evenly from one to the other.
func (s *Scene) Taper(from, to Vec, fromRadius, toRadius float64, colour Colour) {
	const thinnest = 0.6
	a, b := s.project(from), s.project(to)
	ra, rb := max(fromRadius*s.view.Scale, thinnest), max(toRadius*s.view.Scale, thinnest)
	dx, dy := b.X-a.X, b.Y-a.Y
	squared := dx*dx + dy*dy
	if squared < 1 && b.Z > a.Z { // seen end on
		a, ra = b, rb
	}
	// Few shades, as an animation has one small palette.
	shades := [...]Colour{colour.Shade(0.6), colour.Shade(0.74), colour.Shade(0.88), colour}
	area := s.cover(max(ra, rb), a, b)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.row(y, area)
		for i := range row {
			px, py, share := float64(area.Min.X+i)+0.5-a.X, float64(y)+0.5-a.Y, 0.0
			if squared >= 1 {
				if share = (px*dx + py*dy) / squared; share < 0 {
					share = 0
				} else if share > 1 {
					share = 1
				}
			}
			px, py = px-share*dx, py-share*dy
			radius := ra + share*(rb-ra)
			if left := radius*radius - px*px - py*py; left > 0 {
				bulge := math.Sqrt(left)
				light := (0.7*bulge - 0.45*px - 0.55*py) / radius
				s.plot(&row[i], a.Z+share*(b.Z-a.Z)+bulge, shades[max(0, min(int(1.4+light*2.4), len(shades)-1))])
			}
		}
	}
}

// Rod draws a Taper of one radius.
func (s *Scene) Rod(from, to Vec, radius float64, colour Colour) {
	s.Taper(from, to, radius, radius, colour)
}

// Ball draws a sphere.
func (s *Scene) Ball(at Vec, radius float64, colour Colour) { s.Rod(at, at, radius, colour) }

// Curve draws a Taper that bends through some points.
func (s *Scene) Curve(fromRadius, toRadius float64, colour Colour, points ...Vec) {
	step := (toRadius - fromRadius) / float64(len(points)-1)
	for i, to := range points[1:] {
		s.Taper(points[i], to, fromRadius+float64(i)*step, fromRadius+float64(i+1)*step, colour)
	}
}

// Face draws a flat, convex shape in one colour.
func (s *Scene) Face(colour Colour, corners ...Vec) {
	a := s.project(corners[0])
	for i := 2; i < len(corners); i++ {
		s.triangle(a, s.project(corners[i-1]), s.project(corners[i]), colour)
	}
}

func (s *Scene) triangle(a, b, c Vec, colour Colour) {
	const slack = -0.001 // so that no pixel falls between two faces
	whole := (b.X-a.X)*(c.Y-a.Y) - (c.X-a.X)*(b.Y-a.Y)
	if math.Abs(whole) < 0.01 {
		return
	}
	area := s.cover(0, a, b, c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.row(y, area)
		for i := range row {
			px, py := float64(area.Min.X+i)+0.5-a.X, float64(y)+0.5-a.Y
			u, v := (px*(c.Y-a.Y)-py*(c.X-a.X))/whole, (py*(b.X-a.X)-px*(b.Y-a.Y))/whole
			if u >= slack && v >= slack && 1-u-v >= slack {
				s.plot(&row[i], a.Z+u*(b.Z-a.Z)+v*(c.Z-a.Z), colour)
			}
		}
	}
}

// Box draws the three sides of a box that face the viewer of a tile, between its least and its greatest corner.
func (s *Scene) Box(lo, hi Vec, colour Colour) {
	s.Face(colour.Shade(0.68), V(hi.X, lo.Y, lo.Z), V(hi.X, hi.Y, lo.Z), hi, V(hi.X, lo.Y, hi.Z))
	s.Face(colour.Shade(0.85), V(lo.X, hi.Y, lo.Z), V(hi.X, hi.Y, lo.Z), hi, V(lo.X, hi.Y, hi.Z))
	s.Face(colour, V(lo.X, lo.Y, hi.Z), V(hi.X, lo.Y, hi.Z), hi, V(lo.X, hi.Y, hi.Z))
}

// Drum draws a cylinder or a cone between two level circles, with a lid on the second.
func (s *Scene) Drum(from, to Vec, fromRadius, toRadius float64, colour Colour) {
	const sides = 12
	rim := func(centre Vec, radius float64, i int) Vec {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		return centre.Add(radius*cos, radius*sin, 0)
	}
	for i := range sides {
		rightward := math.Cos(2*math.Pi*(float64(i)+0.5)/sides + s.view.Turn)
		s.Face(colour.Shade(0.81-0.14*math.Round(rightward*1.5)),
			rim(from, fromRadius, i), rim(from, fromRadius, i+1), rim(to, toRadius, i+1), rim(to, toRadius, i))
		s.Face(colour, to, rim(to, toRadius, i), rim(to, toRadius, i+1))
	}
}
