package scenario

import (
	"slices"
	"strconv"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/visibility"
)

// reportsMax is how many reports a player remembers. Past it the older half is forgotten.
const reportsMax = 10_000

// player stands in for a client.
type player struct {
	noDrawing
	*visibility.View
	session *session
	entity  ecs.Entity
	serial  components.Serial
	role    components.Role
	queue   *report.Queue // nil while logged out, as View is
	// reports is what was sent since the player last acted, oldest first.
	reports []report.Report
	screen  screen
	// opened is the containers that the player has been shown.
	opened []ecs.Entity
}

// noDrawing is the parts of visibility.Viewer and window.Viewer that only draw.
type noDrawing struct{}

func (noDrawing) Place()                     {}
func (noDrawing) Show(ecs.Entity)            {}
func (noDrawing) Move(ecs.Entity)            {}
func (noDrawing) Walked([]int32)             {}
func (noDrawing) Vitals(ecs.Entity)          {}
func (noDrawing) ShowItem(ecs.Entity)        {}
func (noDrawing) Revision(ecs.Entity) uint32 { return 0 }

func (p *player) ShowContainer(container ecs.Entity, _ []ecs.Entity) {
	p.opened = append(p.opened, container)
}

func (p *player) Hide(serial components.Serial) {
	p.opened = slices.DeleteFunc(p.opened, func(e ecs.Entity) bool { return e == p.session.Store.Find(serial) })
}

var who = script.Integer("player")

// player is the one that the first argument names.
func (s *session) player(c script.Call) *player {
	i := slices.IndexFunc(s.players, func(p *player) bool { return int(p.serial) == c.Int(0) })
	if i < 0 {
		c.RaiseArg(1, "player: %d is not a player that sim.player has made", c.Int(0))
	}
	return s.players[i]
}

// entity is the mobile or item that an argument names.
func (s *session) entity(c script.Call, i int) ecs.Entity {
	e := s.Scripts.Entity(c, i)
	if e.IsZero() {
		c.RaiseArg(i+1, "nothing has the serial %d", c.Int(i))
	}
	return e
}

func (s *session) serialValue(e ecs.Entity) vm.Value { return vm.Int(int(s.Store.SerialOf(e))) }

func (p *player) name() string { return p.session.Kinds.Name(p.entity) }

func (p *player) mustBeOnline(c script.Call) *player {
	if !p.online() {
		c.Raise("%s is logged out: call sim.login first", p.name())
	}
	return p
}

func (p *player) collect() {
	if !p.online() {
		return
	}
	p.queue.Drain(func(r report.Report) {
		if _, changed := r.(report.Belongings); changed {
			p.session.Windows.Update(p.entity, p)
			return
		}
		if p.screen.note(r); len(p.reports) == reportsMax {
			p.reports = slices.Delete(p.reports, 0, reportsMax/2)
		}
		p.reports = append(p.reports, r)
	})
}

// sent is the reports of one type since the player last acted, oldest first.
func sent[T report.Report](p *player) (found []T) {
	p.collect()
	for _, r := range p.reports {
		if r, is := r.(T); is {
			found = append(found, r)
		}
	}
	return found
}

func clilocText(number int) string { return "#" + strconv.Itoa(number) }

// heard is the words of others since the player last acted. A cliloc is "#", its number and its arguments.
func (p *player) heard() (lines []string) {
	for _, r := range sent[report.Report](p) {
		switch r := r.(type) {
		case report.Text:
			if r.Serial != p.serial || r.Language == "" {
				lines = append(lines, r.Text)
			}
		case report.Cliloc:
			line := clilocText(int(r.Number))
			if more := r.Args + r.Affix; more != "" {
				line += " " + more
			}
			lines = append(lines, line)
		}
	}
	return lines
}
