package menu

import (
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
)

// OptionsMax is how many pictures or answers an old menu holds.
const OptionsMax = 255

// Old is a strip of item pictures or, if its first option has no graphic, a question with answers.
// Exactly one of its functions is called, once.
type Old struct {
	Title   string
	Options []report.Option
	Source  dialog.Source
	// OnChoice gets an index of Options. No script is running.
	OnChoice func(index int)
	// OnCancel may be nil.
	OnCancel func(why dialog.Reason)
}

type oldMenu struct {
	dialog.Ending
	Old
}

func (m *oldMenu) Show(id uint32) report.Report {
	return report.OldMenu{ID: id, Title: m.Title, Options: m.Options}
}

func (*oldMenu) Replaces(older dialog.Offer) bool { return dialog.Is[*oldMenu](older) }

// OpenOld cancels the player's old menu and shows another. It reports false for no player in the world.
func (s *System) OpenOld(player ecs.Entity, m Old) bool {
	return s.Desk.Open(player, m.Source, &oldMenu{m.OnCancel, m})
}

// ChooseOld checks a client's choice, which counts from 1. 0 cancels.
func (s *System) ChooseOld(player ecs.Entity, id uint32, choice int) {
	m, ok := dialog.AnswerOrCancel(s.Desk, player, id, choice == 0, func(m *oldMenu) bool { return choice <= len(m.Options) })
	switch {
	case ok && choice > 0:
		m.OnChoice(choice - 1)
	case ok:
		m.End(dialog.ByPlayer)
	}
}
