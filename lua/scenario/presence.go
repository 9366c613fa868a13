package scenario

import (
	"slices"

	"moonstone/components"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/factory"
)

func (s *session) presenceActions() []script.Function {
	return []script.Function{
		function("player", params(script.Text("name"), script.Text("role").Or(vm.String(components.PlainPlayer.String()))), "integer",
			"Makes a character, which enters the world at the start location, and gives its serial.", s.makePlayer),
		action("logout", params(who), "Has the player's client go. A character that is in a fight lingers, as on a live shard.", func(c script.Call) {
			p := s.player(c)
			s.act(c, p, p.logOut)
		}),
		action("login", params(who), "Brings back a player who has logged out.", func(c script.Call) {
			p := s.player(c)
			if p.online() {
				c.Raise("%s is logged in already", p.name())
			}
			s.outside(c, func() {
				p.logIn()
				s.settle()
			})
		}),
	}
}

func (s *session) makePlayer(c script.Call) vm.Value {
	role := slices.Index(components.RoleNames, c.Text(1))
	if role < 0 {
		c.RaiseArg(2, "role: there is no role %.40q: use one of %q", c.Text(1), components.RoleNames)
	}
	p := &player{session: s, role: components.Role(role)}
	s.outside(c, func() {
		// A new account always has room.
		p.entity, _ = s.Roster.Create(uint64(len(s.players)+1), factory.Character{Name: c.Text(0), Strength: 60, Dexterity: 20, Intelligence: 10})
		p.serial, s.players = s.Store.SerialOf(p.entity), append(s.players, p)
		p.logIn()
		s.settle()
	})
	return vm.Int(int(p.serial))
}

func (p *player) online() bool { return p.queue != nil }

func (p *player) logIn() {
	s := p.session
	if s.Store.Position.Has(p.entity) { // it has lingered
		s.leaving(p)
	}
	s.Roster.Enter(p.entity, p.role)
	p.reports, p.queue, p.View = nil, s.Outbox.Open(p.entity), s.Visibility.Open(p.entity, p)
	s.Ambience.Arrive(p.entity)
	if s.Entered != nil {
		s.Entered(p.entity)
	}
}

func (p *player) logOut() {
	s := p.session
	s.leaving(p)
	s.Visibility.Close(p.entity)
	s.Outbox.Close(p.entity)
	p.queue, p.View, p.screen, p.opened = nil, nil, screen{}, nil
	s.Roster.Abandon(p.entity, func() { s.leaving(p) })
}

func (s *session) leaving(p *player) {
	if s.Leaving != nil {
		s.Leaving(p.entity)
	}
}
