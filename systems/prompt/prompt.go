// Package prompt asks a player for a line of text.
package prompt

import (
	"strings"
	"unicode"

	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// Prompt is a request for a line. Exactly one of its functions is called, once.
type Prompt struct {
	Source dialog.Source
	// OnText gets the line, trimmed and never empty. No script is running.
	OnText func(text string)
	// OnCancel may be nil.
	OnCancel func(why dialog.Reason)
}

type offer struct {
	dialog.Ending
	onText func(string)
}

func (*offer) Show(id uint32) report.Report     { return report.Prompt{ID: id} }
func (*offer) Replaces(older dialog.Offer) bool { return dialog.Is[*offer](older) }

// System keeps one prompt for each player.
type System struct{ desk *dialog.Desk }

// New makes the system.
func New(desk *dialog.Desk) *System { return &System{desk} }

// Ask cancels the player's prompt and opens another. It reports false for no player in the world.
func (s *System) Ask(player ecs.Entity, p Prompt) bool {
	return s.desk.Open(player, p.Source, &offer{p.OnCancel, p.OnText})
}

// Cancel ends the player's prompt, and reports whether there was one.
func (s *System) Cancel(player ecs.Entity) bool {
	return s.desk.Close(player, dialog.ByServer, dialog.Is[*offer])
}

// Answer checks a client's reply. Blank text cancels.
func (s *System) Answer(player ecs.Entity, id uint32, text string) {
	text = speech.Cut(strings.TrimSpace(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")))
	o, ok := dialog.AnswerOrCancel[*offer](s.desk, player, id, text == "", nil)
	if !ok {
		return
	}
	if text == "" {
		o.End(dialog.ByPlayer)
	} else {
		o.onText(text)
	}
}
