package condition

// HitsOnRising is what a ghost comes back with, by default.
//
// Deprecated: use Regeneration.ResurrectionHits of settings.Rules.
const HitsOnRising = 10
