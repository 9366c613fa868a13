package report

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// Motion is how an Effect moves, numbered as on the wire.
type Motion uint8

// The motions.
const (
	Flying Motion = iota
	Lightning
	AtPoint
	OnSource
)

// Look is how an Effect is drawn. Only the Enhanced Client draws the particles, on their layer.
type Look struct {
	Graphic, Hue                            uint16
	Speed, Duration, Render                 uint8
	FixedDirection, Explodes                bool
	Particle, ExplodeParticle, ExplodeSound uint16
	Layer                                   uint8
}

// Effect is an animated graphic.
type Effect struct {
	ambient
	Look
	Motion         Motion
	Source, Target ecs.Entity
	From, To       geo.Point
}
