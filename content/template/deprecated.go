package template

// DecayAfter is how many minutes the item lasts on the ground under the default rules, if it decays at all.
//
// Deprecated: use DecaysAtAll and DecayMinutes, or else Items.DecayMinutes of settings.Rules.
func (i *Item) DecayAfter(movable bool) (minutes int, decays bool) {
	const defaultMinutes = 60
	return i.DecayMinutes.Or(defaultMinutes), i.DecaysAtAll(movable)
}
