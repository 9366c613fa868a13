package items

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
)

// giftsKept is how many of the latest gifts that joined a pile can be parted from it again.
const giftsKept = 4096

// gifts lets item.give both join a pile and give a serial that names the gift alone: scripts go on to
// colour, name or move what they gave, and must not do that to the player's whole pile. The serial
// is the one that the merge retired, and the gift is split off under it when a script first uses it.
type gifts struct {
	*host
	joined map[components.Serial]gift
	order  []components.Serial // oldest first
}

type gift struct {
	pile, container ecs.Entity
	amount          int
}

func (h *host) newGifts() *gifts {
	g := &gifts{host: h, joined: map[components.Serial]gift{}}
	h.Unknown.Listen(g.part)
	return g
}

func (g *gifts) remember(serial components.Serial, given gift) {
	if len(g.order) == giftsKept {
		delete(g.joined, g.order[0])
		g.order = g.order[1:]
	}
	g.joined[serial], g.order = given, append(g.order, serial)
}

func (g *gifts) give(c script.Call) vm.Value {
	container := g.containerOf(c, g.Entity(c, 0))
	pile, ok := g.pileOf(c, 1, 2)
	if !ok || container.IsZero() || !dye(c, &pile, 3) || g.isOverfull(container) {
		return vm.Nil
	}
	var parcel *factory.Parcel
	t := g.Factory.Transfer()
	t.Grant(func() { parcel = t.Give(pile, container) })
	switch outcome := t.Commit(); {
	case outcome != factory.Done:
		return vm.Nil
	case parcel.Joined == 0 || c.Given(3) || g.AsMoongate():
		return g.SerialValue(parcel.Items[0])
	}
	g.remember(parcel.Joined, gift{parcel.Items[0], container, pile.Amount})
	return vm.Int(int(parcel.Joined))
}

// isOverfull reports whether a container is past its limit, as parting a gift from its pile may leave it.
func (g *gifts) isOverfull(container ecs.Entity) bool {
	return g.Inventory.LoadIn(container).Items > g.Inventory.LimitsOf(container).Items
}

// part is the gift that had a serial, if its pile is still where it was given.
func (g *gifts) part(serial components.Serial) (none ecs.Entity) {
	given, known := g.joined[serial]
	switch {
	case !known || g.Inventory.Parent(given.pile) != given.container:
		return none
	case g.Inventory.Amount(given.pile) <= given.amount:
		return given.pile // nothing else is left of it
	case g.Carry.Busy(given.pile) || !g.Store.MaySplit(given.pile) || len(g.Inventory.Contents(given.container)) >= inventory.ItemsMax:
		return none
	}
	delete(g.joined, serial)
	g.VM.Bill(luakit.MoveCost)
	return g.Factory.Unmerge(given.pile, given.amount, serial)
}
