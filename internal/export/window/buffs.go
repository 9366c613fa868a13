package window

import (
	"strings"

	"moonstone/internal/buffs"
)

// buffs draws the buff window, and for each icon its initials on green or, if it harms, on red.
func (g gumps) buffs() {
	const size, helpful, harmful = 28, 0x88C878, 0xF08870
	g.put(plate(40, 40, slate), 0x757F, 0x7580, 0x7581, 0x7582)
	g.arrow(14, 14, 1, 0, 0x7585, 0x7589)
	for _, icon := range buffs.Icons {
		c := colour(helpful)
		if icon.Harmful {
			c = harmful
		}
		label := strings.ToUpper(icon.Name[:1]) + icon.Name[1:3]
		if _, second, two := strings.Cut(icon.Name, "_"); two {
			label = strings.ToUpper(icon.Name[:1] + second[:1])
		}
		g.put(plate(size, size, c).Label(size/2, size/2, 12, ink, label), int(icon.Gump))
	}
}
