package tests

import "testing"

// fewerIfShort is how often a long test repeats itself. The short run is the race detector's.
func fewerIfShort(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}
