package paint

import (
	"image"
	"math"
)

// Vec is a point of a model, in pixels. Z is up.
type Vec struct{ X, Y, Z float64 }

// V is a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add moves the point.
func (v Vec) Add(x, y, z float64) Vec { return Vec{v.X + x, v.Y + y, v.Z + z} }

// Along moves the point by so many times a step.
func (v Vec) Along(step Vec, times float64) Vec {
	return v.Add(step.X*times, step.Y*times, step.Z*times)
}

// Toward is the point that lies a share of the way to another.
func (v Vec) Toward(to Vec, share float64) Vec { return v.Along(to.Along(v, -1), share) }

// View is how a model is seen. Unturned, its X runs to the right and its Y toward the viewer.
type View struct {
	Turn  float64 // clockwise from above, in radians
	Tilt  float64 // how far down the screen a step toward the viewer goes: 0 from the side, 1 as the client shows land
	Scale float64
	// Pose, if set, moves each point first.
	Pose func(Vec) Vec
}

// A scene's pictures reach this far from 0, 0.
const sceneSide, sceneAbove, sceneBelow = 200, 280, 120

// Scene draws solids that hide one another. It is used for one picture after another.
type Scene struct {
	view     View
	sin, cos float64
	// Unseen solids hide what is behind them, but leave the picture transparent.
	Unseen bool
	pixels []scenePixel
	dirty  image.Rectangle
}

type scenePixel struct {
	nearness float32
	colour   Colour
	drawn    bool
	seen     bool
}

// NewScene is empty.
func NewScene() *Scene {
	return &Scene{pixels: make([]scenePixel, 2*sceneSide*(sceneAbove+sceneBelow))}
}

// Draw gives the picture of a model, cut to what it shows. The model's origin is at 0, 0.
func (s *Scene) Draw(view View, model func(*Scene)) *image.RGBA {
	s.view, s.dirty, s.Unseen = view, image.Rectangle{}, false
	s.sin, s.cos = math.Sincos(view.Turn)
	model(s)
	var shown image.Rectangle
	for y := s.dirty.Min.Y; y < s.dirty.Max.Y; y++ {
		for i, p := range s.row(y, s.dirty) {
			if at := image.Pt(s.dirty.Min.X+i, y); p.seen && !at.In(shown) {
				shown = shown.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			}
		}
	}
	img := image.NewRGBA(shown)
	for y := s.dirty.Min.Y; y < s.dirty.Max.Y; y++ {
		row := s.row(y, s.dirty)
		for i, p := range row {
			if p.seen {
				img.SetRGBA(s.dirty.Min.X+i, y, p.colour.Pixel())
			}
		}
		clear(row)
	}
	return img
}

func (s *Scene) row(y int, within image.Rectangle) []scenePixel {
	return s.pixels[(y+sceneAbove)*2*sceneSide+sceneSide+within.Min.X:][:within.Dx()]
}

// project gives a point's place on the screen as X and Y, and its nearness as Z.
func (s *Scene) project(v Vec) Vec {
	if s.view.Pose != nil {
		v = s.view.Pose(v)
	}
	right, toward := v.X*s.cos-v.Y*s.sin, v.X*s.sin+v.Y*s.cos
	return Vec{}.Along(Vec{right, toward*s.view.Tilt - v.Z, toward + v.Z*s.view.Tilt}, s.view.Scale)
}

// cover notes and gives the pixels within a margin of some points of the screen.
func (s *Scene) cover(margin float64, points ...Vec) (area image.Rectangle) {
	for _, p := range points {
		area = area.Union(image.Rect(int(p.X-margin)-1, int(p.Y-margin)-1, int(p.X+margin)+1, int(p.Y+margin)+1))
	}
	area = area.Intersect(image.Rect(-sceneSide, -sceneAbove, sceneSide, sceneBelow))
	s.dirty = s.dirty.Union(area)
	return area
}

func (s *Scene) plot(p *scenePixel, nearness float64, colour Colour) {
	if !p.drawn || float32(nearness) >= p.nearness {
		*p = scenePixel{float32(nearness), colour, true, !s.Unseen}
	}
}
