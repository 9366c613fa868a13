package crafts

import (
	"hash/fnv"
	"time"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/tick"
)

// banksMax is the most banks that are remembered, some 40 MB of them.
const banksMax = 250_000

// banks is what the land holds. A bank's contents follow from the seed, its place and how often it has refilled,
// so only those that were taken from need any memory, and a reload that changes the amounts applies to them all.
type banks struct {
	clock  *tick.Clock
	seed   uint64
	limit  int
	tapped map[bankKey]bank
	// order is the keys of tapped, oldest first. Past the limit the oldest is forgotten, and so full again.
	order []bankKey
}

type bankKey struct {
	resource string
	facet    geo.Facet
	x, y     int
}

type bank struct {
	refills, taken int
	refillAt       tick.Count
}

// deposit is what a bank holds now.
type deposit struct {
	amount  int
	vein    string // empty for a resource that has none
	respawn time.Duration
}

func (b *banks) at(h *template.Harvest, tile geo.Place) deposit {
	key, state := b.find(h, tile)
	return b.draw(h, key, state)
}

// take removes one, if there is one. The first from a full bank fixes when it refills.
func (b *banks) take(h *template.Harvest, tile geo.Place) bool {
	key, state := b.find(h, tile)
	held := b.draw(h, key, state)
	if held.amount == 0 {
		return false
	}
	if state.taken == 0 {
		state.refillAt = b.clock.After(held.respawn)
	}
	state.taken++
	if _, known := b.tapped[key]; !known {
		if b.order = append(b.order, key); len(b.order) > b.limit {
			delete(b.tapped, b.order[0])
			b.order = b.order[1:]
		}
	}
	b.tapped[key] = state
	return true
}

func (b *banks) find(h *template.Harvest, tile geo.Place) (bankKey, bank) {
	key := bankKey{h.ID, tile.Facet, tile.X / h.Area, tile.Y / h.Area}
	state := b.tapped[key]
	if state.taken > 0 && b.clock.Now() >= state.refillAt {
		state = bank{refills: state.refills + 1}
	}
	return key, state
}

func (b *banks) draw(h *template.Harvest, key bankKey, state bank) deposit {
	name := fnv.New64a()
	_, _ = name.Write([]byte(key.resource))
	mixed := name.Sum64()
	for _, part := range [...]int{int(key.facet), key.x, key.y, state.refills} {
		mixed = random.Mix(mixed ^ uint64(part))
	}
	stream := random.New(b.seed, mixed)
	held := deposit{amount: max(0, h.Amount.Roll(&stream)-state.taken)}
	held.respawn = time.Duration(stream.Between(60*h.RespawnMinutes.Min, 60*h.RespawnMinutes.Max)) * time.Second
	if h.Veins.Total() > 0 {
		held.vein = h.Veins.Pick(&stream)
	}
	return held
}
