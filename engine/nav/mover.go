// Package nav decides where a mobile can step, stand and walk to.
//
// A Grid answers single questions about one facet, a Searcher finds routes on it, and a Field leads
// many chasers to one target. docs/navigation.md explains how.
package nav

import (
	"math/bits"

	"moonstone/engine/geo"
)

// Mover is what a mobile can do. A player is Walks; a wild animal is Walks | CutsCorners.
type Mover uint8

const (
	// Walks stands on land and on surfaces.
	Walks Mover = 1 << iota
	// Swims stands on water.
	Swims
	// CutsCorners needs only one of the two tiles beside a diagonal step to be free, as NPCs and staff do.
	CutsCorners
	// OpensDoors is routed straight through doors that are closed but not locked. Its steps are
	// still stopped by them: see Grid.DoorAhead.
	OpensDoors
	// PassesDoors steps through doors, as ghosts do.
	PassesDoors
)

// gait is the part of a Mover that decides where it can stand. Each has a bake of its own.
func (m Mover) gait() Mover { return m & (Walks | Swims) }

// directions is a set with a bit for each geo.Direction.
type directions uint8

const straights, everyWay directions = 0b01010101, 0b11111111

const northward, eastward, southward, westward directions = 0b10000011, 0b00001110, 0b00111000, 0b11100000

func (s directions) has(d geo.Direction) bool { return s>>(d&7)&1 != 0 }

func (s directions) first() geo.Direction { return geo.Direction(bits.TrailingZeros8(uint8(s))) }

// allowed applies the rule for diagonals to the set of neighbours that can be entered.
func (m Mover) allowed(enterable directions) directions {
	left, right := enterable<<1|enterable>>7, enterable>>1|enterable<<7
	cuts := -directions(m / CutsCorners & 1) // every direction, or none
	return enterable & (straights | left&right | (left|right)&cuts)
}

// allowedSteps is allowed as a table, for those that do not and that do cut corners.
var allowedSteps = func() (table [2][256]directions) {
	for enterable := range table[0] {
		table[0][enterable], table[1][enterable] = Walks.allowed(directions(enterable)), CutsCorners.allowed(directions(enterable))
	}
	return table
}()

// StoreyHeight is the least difference in height that puts two mobiles on different storeys.
const StoreyHeight = bodyHeight

// Arrived reports whether a mobile at p is within so many tiles of goal and on its storey. Within
// 0, only the very point will do.
func Arrived(p, goal geo.Point, within int) bool {
	if within <= 0 {
		return p == goal
	}
	return p.Distance(goal) <= within && abs(p.Z-goal.Z) < StoreyHeight
}

// count turns a test into arithmetic.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return max(-1, min(1, n)) }
