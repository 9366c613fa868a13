package dialog

import (
	"moonstone/engine/ecs"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// Cause is why a reply was refused.
type Cause uint8

// The causes.
const (
	Stale      Cause = iota // no such dialog is open
	NotOffered              // a button, entry or tile that the player was not shown, or one greyed out
	Gone                    // the source or the target is deleted, hidden or out of reach
	OutOfRange              // too far, or on another facet
	OutOfSight              // a wall is in the way
	Dead                    // the player has died since
	Flood                   // the player's queue was full

	// Causes is how many causes there are.
	Causes
)

// String is the cause as a metric's label.
func (c Cause) String() string {
	return [Causes]string{"stale", "not_offered", "gone", "out_of_range", "out_of_sight", "dead", "flood"}[c]
}

// Refuse counts a refused reply. It is always false, so that a check can end with it.
func (d *Desk) Refuse(cause Cause) bool {
	d.refused[cause]++
	return false
}

// Refused is how many replies have been refused, by Cause.
func (d *Desk) Refused() [Causes]uint64 { return d.refused }

// explanations has the causes that an honest reply can meet.
var explanations = [Causes]string{
	Gone: "That is no longer there.", OutOfRange: "You are too far away for that now.", Dead: "You cannot do that now that you are dead.",
}

// Explain tells a player why a reply came to nothing.
func (d *Desk) Explain(player ecs.Entity, cause Cause) {
	if text := explanations[cause]; text != "" {
		d.outbox.To(player, report.Text{Voice: report.Voice{Hue: speech.Hue}, Text: text})
	}
}
