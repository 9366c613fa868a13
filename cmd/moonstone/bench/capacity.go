package bench

import "fmt"

// closeEnough ends a search once its bounds are within one part in so many. Timings are no steadier.
const closeEnough = 20

// Capacity is what a search for the largest population found.
type Capacity struct {
	Scenario string `json:"scenario"`
	// Holds is the largest population that held real time, or 0 if none did.
	Holds int `json:"holds"`
	// Fails is the smallest that did not, or 0 if none was found.
	Fails int `json:"fails"`
	// MapFull is whether Holds is all that the map has room for.
	MapFull bool `json:"map_full"`
}

// findMax doubles a population until it fails, and then bisects. After an error it gives the bounds so far.
func findMax(first int, holds func(npcs int) (bool, error)) (c Capacity, err error) {
	for next := first; ; {
		held, err := holds(next)
		switch {
		case err != nil:
			return c, err
		case held:
			c.Holds, c.MapFull = next, next == NPCsMax()
		default:
			c.Fails = next
		}
		switch {
		case c.MapFull || c.Fails > 0 && c.Fails-c.Holds <= max(1, c.Holds/closeEnough):
			return c, nil
		case c.Fails == 0:
			next = min(2*next, NPCsMax())
		default:
			next = (c.Holds + c.Fails) / 2
		}
	}
}

func (c Capacity) String() string {
	switch {
	case c.MapFull:
		return fmt.Sprintf("%s holds real time with %d NPCs, which is all that the map has room for: its limit lies beyond", c.Scenario, c.Holds)
	case c.Holds == 0:
		return fmt.Sprintf("%s held real time with no population that was tried, down to %d", c.Scenario, c.Fails)
	case c.Fails == 0:
		return fmt.Sprintf("%s holds real time with %d NPCs, and no more were tried", c.Scenario, c.Holds)
	}
	return fmt.Sprintf("%s holds real time with %d NPCs, and not with %d", c.Scenario, c.Holds, c.Fails)
}
