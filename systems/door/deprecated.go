package door

import "time"

// StaysOpen is how long a door stands open, by default.
//
// Deprecated: use Items.DoorSeconds of settings.Rules.
const StaysOpen = 20 * time.Second
