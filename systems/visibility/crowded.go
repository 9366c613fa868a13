package visibility

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/spatial"
)

const (
	// ShownMax is the most that a client is shown, besides players. It takes a fraction of a send queue.
	ShownMax = 10_000
	// thinnedMax is how much is chosen where there is more, which leaves room for what comes next.
	thinnedMax = 8192
	// thinEvery is how many ticks after a change a crowded view chooses again.
	thinEvery = 40
)

// updateCrowded is the rest of update where there is more in range than is shown.
func (v *View) updateCrowded(moved bool, room *scratch) {
	if len(v.changes) > 0 || v.unthinned > 0 {
		v.unthinned++
	}
	for _, i := range v.changes {
		if change := &v.system.space.Changes()[i]; v.look(change.Entity) {
			v.follow(change)
		}
	}
	if v.stale || moved || v.unthinned >= thinEvery {
		v.thin(room)
	}
}

// thin shows all the players and structures in range, and of the NPCs and of the items on each tile as many as the
// others leave room for. So a pile hides nothing but its own depths.
func (v *View) thin(room *scratch) {
	facet, area := v.system.space.Facet(v.centre.Facet), v.rangeFrom(v.centre)
	near := facet.NPCs.Inside(room.near[:0], area)
	npcs := len(near)
	near = facet.Items.Inside(near, area)
	tiles := area.Width() * area.Height()
	piles := make([]int, 2*tiles)
	pileOf := func(i int, e spatial.Entry) *int {
		pile := (int(e.Y)-area.Y1)*area.Width() + int(e.X) - area.X1
		if i >= npcs {
			pile += tiles
		}
		return &piles[pile]
	}
	for i, entry := range near {
		*pileOf(i, entry)++
	}
	depth := fairDepth(piles)
	clear(piles)
	chosen := make(map[ecs.Entity]bool, min(len(near), thinnedMax))
	var inOrder []ecs.Entity
	for i, entry := range slices.Backward(near) { // the latest to come tend to be last
		if taken := pileOf(i, entry); *taken < depth && v.system.kinds.Shows(v.player, entry.Entity) {
			*taken++
			chosen[entry.Entity], inOrder = true, append(inOrder, entry.Entity)
		}
	}
	v.crowded, v.unthinned = len(near) > thinnedMax, 0
	room.near = facet.Players.Inside(near[:0], area)
	for _, player := range room.near {
		chosen[player.Entity], inOrder = true, append(inOrder, player.Entity)
	}
	for _, structure := range v.structuresAround(room, v.tiles) {
		chosen[structure], inOrder = true, append(inOrder, structure)
	}
	for e, serial := range v.known {
		if !chosen[e] {
			delete(v.known, e)
			v.viewer.Hide(serial)
		}
	}
	for _, e := range slices.Backward(inOrder) {
		v.look(e)
	}
}

// fairDepth is the most that can be taken from each pile within thinnedMax. It reorders them.
func fairDepth(piles []int) int {
	slices.Sort(piles)
	left := thinnedMax
	for i, pile := range piles {
		if share := left / (len(piles) - i); pile > share {
			return max(1, share)
		}
		left -= pile
	}
	return thinnedMax
}
