package scenario

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/space"
	"moonstone/systems/target"
)

func (s *session) cursorActions() []script.Function {
	return []script.Function{
		action("target", params(who, script.Integer("serial").Or(vm.Nil)), "Points the cursor at a mobile or an item, or with none cancels it.",
			func(c script.Call) {
				s.Scripts.Entity(c, 1) // a gift that joined a pile gets its serial back
				s.point(c, target.Reply{Serial: components.Serial(c.Int(1)), Cancelled: c.Value(1).IsNil()})
			}),
		action("target_ground", params(who, script.X, script.Y, script.Z.Or(vm.Nil)),
			"Points the cursor at the ground: with no z, the land or the floor that is nearest to the player's height.", s.targetGround),
		action("target_static", params(who, script.X, script.Y, script.Integer("graphic").Or(vm.Nil)),
			"Points the cursor at a static, such as a tree: the tile's highest, or its highest with that graphic.", s.targetStatic),
	}
}

func (s *session) point(c script.Call, reply target.Reply) {
	p := s.player(c)
	reply.ID = take(c, p, &p.screen.cursor, "cursor").ID
	s.act(c, p, func() { s.Targets.Answer(p.entity, reply) })
}

// tile is the x and y of a call, on its player's facet and at that player's height.
func (s *session) tile(c script.Call) (*space.Facet, geo.Point) {
	at := s.Store.Position.Get(s.player(c).mustBeOnline(c).entity)
	facet, p := s.Space.Facet(at.Facet), geo.Point{X: c.Int(1), Y: c.Int(2), Z: int(at.Z)}
	if !facet.Terrain.Contains(p.X, p.Y) {
		c.Raise("%d, %d is off the map", p.X, p.Y)
	}
	return facet, p
}

func (s *session) targetGround(c script.Call) {
	if c.Given(3) {
		s.point(c, target.Reply{At: c.Point(1)})
		return
	}
	facet, p := s.tile(c)
	from := func(z int) int { return max(z-p.Z, p.Z-z) }
	reply := target.Reply{At: geo.Point{X: p.X, Y: p.Y, Z: facet.Grid.GroundZ(p.X, p.Y)}}
	for _, static := range facet.Statics(p.X, p.Y) {
		info := facet.Terrain.Tiles().Item(static.Graphic)
		if top := int(static.Z) + int(info.Height); info.Flags&(terrain.Surface|terrain.Impassable) == terrain.Surface && from(top) <= from(reply.At.Z) {
			reply.At.Z, reply.Graphic = top, static.Graphic
		}
	}
	s.point(c, reply)
}

func (s *session) targetStatic(c script.Call) {
	facet, p := s.tile(c)
	statics := slices.DeleteFunc(slices.Clone(facet.Statics(p.X, p.Y)), func(static terrain.Static) bool {
		return c.Given(3) && int(static.Graphic) != c.Int(3)
	})
	if len(statics) == 0 {
		c.Raise("there is no such static at %d, %d: world.statics lists those there are", p.X, p.Y)
	}
	top := func(static terrain.Static) int {
		return int(static.Z) + int(facet.Terrain.Tiles().Item(static.Graphic).Height)
	}
	highest := slices.MaxFunc(statics, func(a, b terrain.Static) int { return top(a) - top(b) })
	p.Z = int(highest.Z)
	s.point(c, target.Reply{At: p, Graphic: highest.Graphic})
}
