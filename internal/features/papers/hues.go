package papers

import (
	"slices"
	"strconv"

	"moonstone/engine/ecs"
	"moonstone/internal/features/form"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
)

// The hues of dyes. A gump offers one from each family, and then the family.
const firstHue, lastHue, huesAFamily = 2, 1001, 25

// huePicker is a UO client's window for choosing a hue.
type huePicker struct {
	dialog.Ending
	graphic int
	onPick  func(hue int)
}

func (p *huePicker) Show(id uint32) report.Report { return hueReport{id: id, graphic: p.graphic} }

func (p *huePicker) Replaces(older dialog.Offer) bool { return dialog.Is[*huePicker](older) }

func (s *System) askHue(player ecs.Entity, source dialog.Source, p *huePicker) {
	if s.online[player] {
		s.Desk.Open(player, source, p)
		return
	}
	s.offerHues(player, source, p, firstHue, lastHue, huesAFamily, func(family int) {
		s.offerHues(player, source, p, family, family+huesAFamily-1, 1, p.onPick)
	})
}

func (s *System) offerHues(player ecs.Entity, source dialog.Source, p *huePicker, first, last, step int, pick func(hue int)) {
	const columns = 5
	var choices []form.Choice
	for hue := first; hue <= last; hue += step {
		choices = append(choices, form.Choice{Text: strconv.Itoa(hue), Item: p.graphic, Hue: hue, Act: func([]string) { pick(hue) }})
	}
	f := form.New("Choose a shade")
	if step > 1 {
		f = form.New("Choose a colour")
	}
	for row := range slices.Chunk(choices, columns) {
		f.Row(row...)
	}
	g := f.Gump("papers/hues")
	g.Source, g.OnClose = source, p.End
	s.send(player, g)
}

func (s *System) pickHue(player ecs.Entity, id uint32, hue int) {
	if p, open := dialog.Answer[*huePicker](s.Desk, player, id, nil); open {
		p.onPick(min(max(hue, firstHue), lastHue))
	}
}
