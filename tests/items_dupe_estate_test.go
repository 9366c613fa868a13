package tests

import (
	"fmt"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	"moonstone/internal/features/houses"
	"moonstone/internal/features/stalls"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

const skiffTemplates = `item = [
	{ id = "skiff_deed", item_id = 0x14F2, stackable = false },
	{ id = "skiff", multi = 0, moving = true },
	{ id = "skiff_part", item_id = 0x3E4E, movable = false },
	{ id = "skiff_hold", item_id = 0x3EAE, movable = false, container_gump = 0x4C, max_items = 8, max_weight = 0 },
]`

const skiffKind = `
skiff = { multi = 0, tiller_astern = 4, hold_ahead = 4, planks_ahead = 0,
	hull = "skiff", tillerman = "skiff_part", plank = "skiff_part", hold = "skiff_hold", key = "house_key" }
`

func venueLand(at venue) *terrain.Atlas {
	switch at {
	case home:
		return hutLand().Atlas()
	case quay:
		return coast(256).Atlas()
	}
	return nil
}

// tidy brings what was packed into crates back into play, and clears away keys, which would fill the backpacks.
func (b *bazaar) tidy() {
	for _, item := range b.items() {
		if !b.Kinds.Is(item, "house_key") && (!b.Kinds.Is(item, "0x0e75_backpack") || b.Store.Mobile.Has(b.Inventory.Parent(item))) || b.Store.Held.Has(item) {
			continue
		}
		for _, packed := range slices.Clone(b.Inventory.Contents(item)) {
			b.reached["packed into a crate"]++
			b.Inventory.Insert(packed, b.Factory.Backpack(random.Pick(&b.dice, b.players).Entity))
		}
		b.Factory.Delete(item)
	}
}

// only is the one item of a template.
func (b *bazaar) only(id string) ecs.Entity {
	items := b.items()
	return items[slices.IndexFunc(items, func(item ecs.Entity) bool { return b.Kinds.Is(item, id) })]
}

// fetch puts the one item of a template into a player's backpack, unless it is on a cursor.
func (b *bazaar) fetch(p *shardtest.Player, id string) shardtest.Thing {
	item := b.only(id)
	if !b.Carry.Busy(item) {
		b.Inventory.Insert(item, b.Factory.Backpack(p.Entity))
	}
	return b.Thing(item)
}

// housekeeping is a public house around the bazaar, which is traded, demolished and built again.
type housekeeping struct {
	*bazaar
	houses        *houses.System
	chest, coffer shardtest.Thing
	secure        bool // the coffer is
}

func newHousekeeping(b *bazaar, chest shardtest.Thing) *housekeeping {
	h := &housekeeping{b, feature.Get[*houses.System](b.world), chest, b.lay("coffer", 1, fromStart(-1, 0)), false}
	b.give(b.ann, "hut_deed", 1)
	h.houses.OnTransfer.Listen(func(houses.Transfer) { b.reached["house traded"]++ })
	b.watch("a secure", func(e ecs.Entity) bool { return e == h.coffer.Entity && h.secure }, func(player, _ shardtest.Thing) bool {
		return h.houses.RankOf(h.house().Entity, player.Entity) >= houses.CoOwner
	})
	return h
}

func (h *housekeeping) house() shardtest.Thing {
	return h.Thing(h.houses.At(geo.Place{Point: shardtest.Start}))
}

func (h *housekeeping) act(p *shardtest.Player) error {
	house, other := h.house(), random.Pick(&h.dice, h.players)
	switch roll := h.dice.IntN(40); {
	case house.Serial == 0:
		h.build(p)
	case h.houses.Owner(house.Entity) != p.Entity:
		return h.rummage(p, h.coffer)
	case roll < 3:
		if h.did("house demolished", "house.demolish(%v, %v)", house, p.Thing) {
			h.secure = false
		}
	case roll < 10:
		h.did("house offered", "house.offer(%v, %v, %v)", house, p.Thing, other.Thing)
	case roll < 13:
		h.Lua("house.set_rank(%v, %v, %v, %q)", house, p.Thing, other.Thing, random.Pick(&h.dice, []string{"stranger", "friend", "co_owner"}))
	case roll < 15:
		h.secure = h.secure && !h.did("secure released", "house.release(%v, %v)", p.Thing, h.coffer)
	case !h.secure && !h.Carry.Busy(h.coffer.Entity):
		h.Inventory.PutDown(h.coffer.Entity, geo.Place{Point: fromStart(-1, 0)})
		h.secure = h.did("secured", "house.secure(%v, %v)", p.Thing, h.coffer)
	default:
		return h.rummage(p, h.coffer)
	}
	return nil
}

// build moves what is fixed out of the way meanwhile, and calls back those whom the building puts out.
func (h *housekeeping) build(p *shardtest.Player) {
	h.tidy()
	h.Inventory.PutDown(h.chest.Entity, geo.Place{Point: fromStart(20, 0)})
	if h.did("house built", "house.place(%v, %v, 0, 100, 100)", p.Thing, h.fetch(p, "hut_deed")) {
		h.Lua("mobile.teleport(%v, 100, 100, 0)", p.Thing)
		h.Lua("assert(house.set_public(%v, %v, true))", h.house(), p.Thing)
		for _, guest := range h.players {
			h.Lua("mobile.teleport(%v, 100, 100, 0)", guest.Thing)
		}
	}
	h.Inventory.PutDown(h.chest.Entity, geo.Place{Point: fromStart(1, 0)})
}

func (*housekeeping) check(int) {}

func (*housekeeping) paths() []string {
	return []string{"put in a secure", "taken from a secure", "house demolished", "house traded", "packed into a crate"}
}

// shopkeeping is one player's vendor at a time, in the house.
type shopkeeping struct {
	*bazaar
	stalls *stalls.System
	vendor shardtest.Thing
	quotes map[ecs.Entity]quoted // each buyer's, which may be out of date
}

type quoted struct {
	stalls.Quote
	amount int
}

func newShopkeeping(b *bazaar) *shopkeeping {
	s := &shopkeeping{bazaar: b, stalls: feature.Get[*stalls.System](b.world), quotes: map[ecs.Entity]quoted{}}
	rules, fees := &b.world.Rules.PlayerVendors, 0
	rules.ItemsMax, rules.PrepaidHours = 6, 0 // so that a fee falls due at once
	b.unheld = func() int { return s.stalls.Till(s.vendor.Entity) + fees }
	s.stalls.OnFee.Listen(func(d stalls.Dealing) { fees += d.Gold; b.reached["fee paid"]++ })
	s.stalls.OnClose.Listen(func(c stalls.Closing) { b.reached["vendor "+string(c.Why)]++; s.vendor = shardtest.Thing{} })
	s.stalls.OnSale.Listen(func(d stalls.Dealing) {
		b.reached["sold"]++
		if q := s.quotes[d.Player]; d.Gold != q.Price || b.Inventory.Amount(d.Item) != q.amount || b.Inventory.Holder(d.Item) != d.Player {
			b.T.Errorf("%v was quoted %+v, and got %d for %d", b.Thing(d.Player), q, b.Inventory.Amount(d.Item), d.Gold)
		}
	})
	b.watch("a vendor's pack", func(e ecs.Entity) bool { return s.vendor.Serial != 0 && b.Inventory.Parent(e) == s.vendor.Entity },
		func(player, _ shardtest.Thing) bool { return s.stalls.Owns(s.vendor.Entity, player.Entity) })
	return s
}

func (s *shopkeeping) act(p *shardtest.Player) error {
	if s.vendor.Serial == 0 {
		s.tidy()
		s.vendor = s.Thing(s.find(hutSerial(s.World, fmt.Sprintf("player_vendor.place(%v, 'clerk') or 0", p.Thing))))
		s.stalls.PayIn(s.vendor.Entity, p.Entity, random.Pick(&s.dice, []int{5, 100, 100, 100}))
		return nil
	}
	vendor, pack := s.vendor.Entity, s.Thing(s.Factory.Backpack(s.vendor.Entity))
	ware, owns := random.Pick(&s.dice, append(slices.Collect(s.Inventory.Carried(pack.Entity)), ecs.Entity{})), s.stalls.Owns(vendor, p.Entity)
	switch roll, q := s.dice.IntN(20), s.quotes[p.Entity]; {
	case roll < 3 || owns && roll < 10:
		s.stalls.Show(p.Entity, pack.Entity)
		return s.rummage(p, pack)
	case owns && roll < 18:
		for item := range s.Inventory.Carried(pack.Entity) {
			s.stalls.SetPrice(vendor, item, random.Pick(&s.dice, []int{1, 40, 900, 70000}), "")
		}
	case owns:
		s.did("till collected", "player_vendor.collect(%v, %v)", s.vendor, p.Thing)
	case q.Price > 0:
		if why := s.stalls.Buy(vendor, p.Entity, q.Item, q.Token); why != "" {
			s.reached["sale refused"]++
		}
		delete(s.quotes, p.Entity)
	default:
		if quote := s.stalls.Quote(vendor, ware); quote.Price > 0 {
			s.quotes[p.Entity] = quoted{quote, s.Inventory.Amount(quote.Item)}
		}
	}
	return nil
}

func (*shopkeeping) check(int) {}

func (*shopkeeping) paths() []string {
	return []string{"put in a vendor's pack", "taken from a vendor's pack", "sold", "sale refused", "till collected", "fee paid", "vendor demolished"}
}

// shipping is a boat off the quay, which sails, is taken off the water with its cargo and is launched again.
type shipping struct {
	*bazaar
	boat, hold shardtest.Thing
}

func newShipping(b *bazaar) *shipping {
	s := &shipping{bazaar: b}
	b.give(b.ann, "skiff_deed", 1)
	b.watch("a hold", func(e ecs.Entity) bool { return e == s.hold.Entity }, func(player, _ shardtest.Thing) bool { return s.aboard(player) })
	return s
}

func (s *shipping) aboard(player shardtest.Thing) bool { return s.Where(player).Z == deckLevel }

func (s *shipping) act(p *shardtest.Player) error {
	switch roll := s.dice.IntN(40); {
	case !s.Store.Item.Has(s.boat.Entity):
		s.tidy()
		if s.did("launched", "boat.launch(%v, %v, %d, %d, skiff)", s.fetch(p, "skiff_deed"), p.Thing, mooring.X, mooring.Y) {
			s.boat = s.Thing(s.Inventory.Parent(s.only("skiff_deed")))
			s.hold = s.Thing(s.only("skiff_hold"))
		}
	case roll == 0:
		s.did("laid up", "boat.lay_up(%v)", s.boat)
	case roll == 1:
		s.did("dry docked", "boat.dry_dock(%v, %v)", s.boat, p.Thing)
	case roll < 4:
		s.Lua("boat.set_anchor(%v, false); boat.sail(%[1]v, %q, false, 1)", s.boat, random.Pick(&s.dice, []string{"North", "South"}))
	case !s.aboard(p.Thing) && roll < 20:
		s.Lua("mobile.teleport(%v, %d, %d, %d)", p.Thing, s.Where(s.hold).X, s.Where(s.hold).Y+1, deckLevel)
	default:
		return s.rummage(p, s.hold)
	}
	return nil
}

func (s *shipping) check(int) {
	if s.Store.Item.Has(s.boat.Entity) && s.Where(s.boat) != mooring && len(s.Inventory.Contents(s.hold.Entity)) > 0 {
		s.reached["tick with cargo at sea"]++
	}
}

func (*shipping) paths() []string {
	return []string{"put in a hold", "taken from a hold", "tick with cargo at sea", "laid up"}
}
