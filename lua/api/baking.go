package api

import "moonstone/engine/nav"

// What baking the map costs, in instructions.
const (
	// bakeCost is taken from the turn for each chunk that a script's search is the first to need.
	bakeCost = 2000
	// bakeCharge is taken from the call too, so that a loop of searches ends.
	bakeCharge = 80
	// rebakeCost is taken from the turn for each solid item that comes or goes: the next step and
	// the next look there must bake its chunk again.
	rebakeCost = 2 * bakeCost
)

// ChargeRebake takes from the running turn what a lasting change to the obstacles will cost.
func (h *Host) ChargeRebake() { h.vm.Surcharge(rebakeCost) }

// chargeSearch pays for the search that has just been made. At this rate the longest fits in the
// default budget of a hook.
func (h *Host) chargeSearch(c *call, result nav.Result) {
	bakes := h.Pathing.TakeBakes()
	h.vm.Surcharge(bakes * bakeCost)
	c.Charge(sayCost + min(result.Work/2+bakes*bakeCharge, nav.DefaultMaxWork/2))
}
