package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ParseSweep reads populations with commas between them, and gives them rising. One may be a range,
// LOW..HIGH, which stands for its ends and the numbers of the series 1, 2, 5, 10 ... between them.
func ParseSweep(text string) (populations []int, err error) {
	for part := range strings.SplitSeq(text, ",") {
		first, last, isRange := strings.Cut(part, "..")
		if !isRange {
			last = first
		}
		low, errLow := strconv.Atoi(strings.TrimSpace(first))
		high, errHigh := strconv.Atoi(strings.TrimSpace(last))
		if errLow != nil || errHigh != nil || low < 1 || low > high || high > NPCsMax() {
			return nil, fmt.Errorf("--sweep %q: want a rising range such as 1000..100000 or a list such as 500,4000, of populations from 1 to %d",
				part, NPCsMax())
		}
		populations = append(populations, low, high)
		for power := 1; power < high; power *= 10 {
			for _, n := range []int{power, 2 * power, 5 * power} {
				if low < n && n < high {
					populations = append(populations, n)
				}
			}
		}
	}
	slices.Sort(populations)
	return slices.Compact(populations), nil
}
