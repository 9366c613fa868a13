package kind

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/nav"
)

// MoverOf is how the NPCs of a template get about.
func MoverOf(t *template.Mobile) nav.Mover {
	mover := nav.CutsCorners
	if t.Movement != template.OnWater {
		mover |= nav.Walks
	}
	if t.Movement != template.OnLand {
		mover |= nav.Swims
	}
	if t.OpensDoors {
		mover |= nav.OpensDoors
	}
	return mover
}

// staffBody is the robed figure that game masters wear. Like a ghost, it passes through doors.
const staffBody = 0x3DB

// Mover is how a mobile gets about in its present state.
func (r *Registry) Mover(mobile *components.Mobile) nav.Mover {
	mover := r.of(mobile.Template).mover
	if mobile.IsPlayer() {
		mover = nav.Walks
	}
	if mobile.IsStaff() {
		mover |= nav.CutsCorners
	}
	if mobile.Is(components.Dead) || mobile.Body == staffBody {
		mover |= nav.PassesDoors
	}
	return mover
}
