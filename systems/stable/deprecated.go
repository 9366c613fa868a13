package stable

// PetsMax is how many pets a player may have stabled, by default.
//
// Deprecated: use Stables.PetsMax of settings.Rules.
const PetsMax = 10

// Fee is the gold that stabling a pet costs, by default.
//
// Deprecated: use Stables.Fee of settings.Rules.
const Fee = 30
