// Package lacking refuses in words what clients have buttons for and no feature does. Its entries are
// fallbacks, so a feature takes one over just by handling the packet.
package lacking

import "moonstone/shard/feature"

// Feature has nothing to install.
var Feature = feature.Feature{Name: "lacking", Packets: packets}
