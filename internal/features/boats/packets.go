package boats

import (
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/spatial"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/space"
)

// wheelGraphic, on the mount layer, has a client steer with the mouse in place of walking.
const wheelGraphic = 0x3E96

// wire tells clients of boats at once, and so before the tick's visibility: a client must know where it
// has come to, or it would drop what comes into view as being out of range.
type wire struct {
	*System
	clientOf map[ecs.Entity]*clients.Client
	// wheel is the serial under which a client has been shown the wheel, or 0.
	wheel clients.State[uint32]

	onlookers []spatial.Entry
	listed    []uo.Rider
}

func packets(w *feature.World, t *clients.Table) {
	x := &wire{System: feature.Get[*System](w), clientOf: map[ecs.Entity]*clients.Client{}, wheel: clients.NewState[uint32](t)}
	t.Entering.Listen(func(c *clients.Client) { x.clientOf[c.Player()], *x.wheel.Of(c) = c, 0 })
	t.Leaving.Listen(func(player ecs.Entity) {
		delete(x.clientOf, player)
		x.leaveHelm(player)
	})
	x.onMove.Listen(func(m move) { x.showMove(t, &m) })
	x.onHelm.Listen(x.showHelm)
	t.ShownMobile.Listen(func(sight clients.Sight) {
		if sight.Of == sight.Client.Player() { // which has stripped it of all that was not listed
			x.showWheel(sight.Client)
		}
	})
	clients.Handle(t, func(c *clients.Client, p uo.Steer) {
		switch hull := x.steered(c.Player()); {
		case hull.IsZero() && p.Pace != uo.SteerStop:
			c.Tell("You are not at the helm of a ship.")
		case hull.IsZero():
		case p.Pace == uo.SteerStop:
			x.stop(hull)
		default:
			x.steer(hull, p.Heading, p.Pace == uo.SteerSlow)
		}
	})
}

func (x *wire) showMove(t *clients.Table, m *move) {
	if len(x.clientOf) == 0 {
		return
	}
	// Two tiles more, for a boat and a player who have each just moved away.
	area := m.to.bounds().Grown(uo.MaxViewRange + 2)
	x.onlookers = x.Space.Facet(m.to.Facet).Players.Inside(x.onlookers[:0], area)
	for _, player := range x.onlookers {
		switch c := x.clientOf[player.Entity]; {
		case c == nil:
		case c.Version().SailsSmoothly() && x.follows(c, m.hull):
			x.glide(t, c, m)
		default:
			x.jump(c, m)
		}
	}
}

// follows reports whether a client has something where it was. What has jumped will be shown anyway.
func (x *wire) follows(c *clients.Client, e ecs.Entity) bool {
	return c.Knows(e) && x.Space.ChangeOf(e).What&space.Jumped == 0
}

func (x *wire) glide(t *clients.Table, c *clients.Client, m *move) {
	aboard := false
	x.listed = x.listed[:0]
	for _, e := range m.carried {
		if x.follows(c, e) {
			x.listed = append(x.listed, uo.Rider{Serial: c.SerialOf(e), At: x.Store.Position.Get(e).Point()})
			aboard = aboard || e == c.Player()
		}
	}
	clients.Send(c, uo.BoatMove{
		Serial: c.SerialOf(m.hull), Speed: speedFor(m.pace), Heading: m.heading, Facing: m.to.facing, At: m.to.Point, Riders: x.listed,
	})
	if aboard {
		t.SceneReset.Emit(c)
	}
}

// jump is glide in the packets that every client has.
func (x *wire) jump(c *clients.Client, m *move) {
	if x.follows(c, m.hull) {
		c.Show(m.hull)
	}
	for _, e := range m.carried {
		switch {
		case !x.follows(c, e):
		case e == c.Player():
			c.Place()
		case x.Store.Mobile.Has(e):
			c.Move(e)
		default:
			c.Show(e)
		}
	}
}

// speedFor is the slowest of the clients' speeds that keeps up with a pace.
func speedFor(pace time.Duration) uo.BoatSpeed {
	switch {
	case pace >= time.Second:
		return uo.BoatSlow
	case pace >= time.Second/2:
		return uo.BoatMedium
	}
	return uo.BoatFast
}

// showHelm lends the wheel the serial of the boat's deed, which no client has. So the wheel is no item, and cannot be left behind.
func (x *wire) showHelm(h helm) {
	c := x.clientOf[h.pilot]
	if c == nil {
		return
	}
	wheel := x.wheel.Of(c)
	if *wheel != 0 {
		clients.Send(c, uo.Remove{Serial: *wheel})
	}
	*wheel = c.SerialOf(x.deedOf(h.hull))
	x.showWheel(c)
}

func (x *wire) showWheel(c *clients.Client) {
	if wheel := *x.wheel.Of(c); wheel != 0 {
		clients.Send(c, uo.WornItem{Worn: uo.Worn{Serial: wheel, Graphic: wheelGraphic, Layer: uo.LayerMount}, Wearer: c.SerialOf(c.Player())})
	}
}
