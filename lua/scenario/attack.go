package scenario

import (
	"moonstone/lua/api"
	"moonstone/lua/vm"
)

func init() {
	declare(func(s *session) api.Module {
		return api.Module{Name: "sim", Functions: []api.Function{
			function("attack", params(who, api.Integer("target")), "boolean", "Starts a fight with a mobile in view. False if that is refused.",
				func(c api.Call) vm.Value {
					p, target, accepted := s.player(c), s.entity(c, 1), false
					s.act(c, p, func() { accepted = s.Visibility.Sees(p.entity, target) && s.Combat.Attack(p.entity, target) })
					return vm.Bool(accepted)
				}),
		}}
	})
}
