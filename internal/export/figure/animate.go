package figure

import (
	"fmt"
	"image"
	"math"
	"slices"

	"moonstone/content/template"
	"moonstone/internal/bodies"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
)

const (
	firstPerson = 400
	// FirstGarment is the first animation for garments. No client has a body so high, and the client
	// draws nothing from 2048 on, which leaves room for every cut in every stuff.
	FirstGarment = 1750
	// FirstWornGump and an animation's number make the id of its picture on the paperdoll.
	FirstWornGump = 50_000
	groundTilt    = 0.55
)

// Animations is anim.mul and the two lists that tell the client how to read it.
type Animations struct {
	mul.Archive
	MobTypes, BodyDef []byte
}

// look is a model that can be posed.
type look struct {
	body    bodies.Body
	female  bool
	garment Garment
}

func lookOf(id int) look {
	body, known := bodies.Of(id)
	switch {
	case !known && template.TypeOfBody(id) == template.BodyHuman:
		body, _ = bodies.Of(firstPerson)
	case !known:
		body = bodies.Body{Shape: bodies.Brute, Size: 1, Girth: 1, Colour: bodies.Colour{300, 45, 60}}
	}
	l := look{body: body}
	for race := range template.Race(len(template.RaceNames)) {
		l.female = l.female || id == race.Body(template.Female)
		if l.female || id == race.Body(template.Male) {
			l.body.Colour = bodies.Colour{0, 0, 90} // the client gives the skin's hue only to what is grey
		}
	}
	return l
}

func (l look) draw(s *scene, p pose, view paint.View) *image.RGBA {
	if l.garment != (Garment{}) {
		view.Pose = p.fallen(uprightHeight)
		return paint.Outlined(s.Draw(view, l.garment.on(p)))
	}
	shape, hsl := shapes[l.body.Shape], l.body.Colour
	view.Pose, view.Scale = p.fallen(shape.height), view.Scale*l.body.Size
	// Shading only darkens, so a dark body starts lighter.
	skin := paint.HSL(float64(hsl[0]), float64(hsl[1])/100, 0.1+0.9*float64(hsl[2])/100)
	return paint.Outlined(s.Draw(view, func(s *scene) { shape.draw(creature{s, l.body, p, skin, l.female}) }))
}

// Animate draws every body, and gives those that nothing describes a stand-in. The garments'
// animations are numbered from FirstGarment.
func Animate(garments []Garment) *Animations {
	type clip struct {
		look
		motion
	}
	a, s, clips := &Animations{}, paint.NewScene(), map[clip][mul.Directions]mul.Entry{}
	add := func(id int, l look, motionOf func(action int) motion) {
		actions, first := mul.Actions(id)
		for action := range actions {
			c := clip{l, motionOf(action)}
			if _, drawn := clips[c]; !drawn {
				clips[c] = a.film(s, c.look, poses[c.motion])
			}
			for direction, entry := range clips[c] {
				a.Set(first+action*mul.Directions+direction, entry)
			}
		}
	}
	asPerson := func(action int) motion { return personActions[action] }
	for id := 1; id < FirstGarment; id++ {
		switch human := template.TypeOfBody(id) == template.BodyHuman; {
		case human && id < firstPerson: // the index has no room there for a person's actions
			a.MobTypes = fmt.Appendf(a.MobTypes, "%d HUMAN 0\n", id)
			a.BodyDef = fmt.Appendf(a.BodyDef, "%d {%d} 0\n", id, firstPerson+(id+1)%2)
		case human:
			add(id, lookOf(id), asPerson)
		default:
			if id >= firstPerson { // flag 400: its place in the index is that of a person
				a.MobTypes = fmt.Appendf(a.MobTypes, "%d MONSTER 400\n", id)
			}
			add(id, lookOf(id), func(action int) motion { return motionOf(id, action) })
		}
	}
	for i, g := range garments {
		add(FirstGarment+i, look{garment: g}, asPerson)
	}
	return a
}

func (a *Animations) film(s *scene, l look, poses []pose) (entries [mul.Directions]mul.Entry) {
	for direction := range entries {
		frames := make([]*image.RGBA, len(poses))
		for i, p := range poses {
			if first := slices.Index(poses, p); first < i {
				frames[i] = frames[first]
			} else {
				frames[i] = l.draw(s, p, paint.View{Turn: float64(direction) * math.Pi / 4, Tilt: groundTilt, Scale: 1})
			}
		}
		entries[direction] = a.Store(mul.Animation(frames))
	}
	return entries
}

// Paperdolls gives, by gump id, the large pictures of the playable bodies and of the garments.
func Paperdolls(garments []Garment) map[int]*image.RGBA {
	s, gumps := paint.NewScene(), map[int]*image.RGBA{}
	draw := func(l look) *image.RGBA {
		return paint.NewCanvas(176, 230).Put(88, 212, l.draw(s, pose{}, paint.View{Turn: 0.2, Tilt: 0.1, Scale: 2.9})).RGBA
	}
	for gump, body := range map[int]int{0xC: 400, 0xD: 401, 0xE: 605, 0xF: 606, 0x29A: 666, 0x299: 667} {
		gumps[gump] = draw(lookOf(body))
	}
	const staffRobe = 0xC72B
	gumps[staffRobe] = draw(look{garment: Garment{cut: "shroud", stuff: paint.Red}})
	for i, g := range garments {
		gumps[FirstWornGump+FirstGarment+i] = draw(look{garment: g})
	}
	return gumps
}
