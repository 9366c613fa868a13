package scenario

import (
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/speech"
)

func (s *session) worldActions() []script.Function {
	seconds := script.Typed("seconds", vm.KindNumber)
	return []script.Function{
		function("spawn", params(script.Text("template"), script.Integer("east").Or(vm.Int(1)), script.Integer("south").Or(vm.Int(0))), "integer",
			"Makes an NPC so many tiles from the start location, and gives its serial.", s.spawn),
		action("advance", params(seconds), "Lets so much time pass.", func(c script.Call) {
			end := s.after(c, 0)
			s.outside(c, func() { s.tickUntil(end) })
		}),
		action("await", params(script.Typed("condition", vm.KindFunction), seconds.Or(vm.Int(60))),
			"Lets time pass until condition gives true, and fails the test if that takes longer than so many seconds.", s.await),
		action("say", params(who, script.Text("text"), script.Typed("keywords", vm.KindTable).Or(vm.Nil)),
			"Speaks, with a list of SpeechKeywordType ids, or runs a command that begins with a full stop.", s.say),
		function("walk", params(who, script.OneOf("direction", script.DirectionType), script.Integer("tiles").Or(vm.Int(1))), "boolean",
			"Walks at a client's pace. False if something is in the way.", s.walk),
		function("attack", params(who, script.Integer("target")), "boolean", "Starts a fight with a mobile in view. False if that is refused.", s.attack),
		action("use_skill", params(who, script.OneOf("skill", script.SkillType)), "Presses the button of a skill, such as \"hiding\".", s.useSkill),
		action("accept_trade", params(who, script.Boolean("accepted").Or(script.Yes)), "Ticks the player's box in the trade window, or with false clears it.", s.acceptTrade),
		function("heard", params(who), "string[]",
			"What the player has been told or has heard since last acting. A cliloc is `#`, its number and its arguments.",
			func(c script.Call) vm.Value { return list(s, s.player(c).heard(), vm.String) }),
		function("sees", params(who, script.Integer("serial")), "boolean", "Whether the player is shown a mobile or an item on the ground.",
			func(c script.Call) vm.Value {
				p := s.player(c)
				return vm.Bool(p.online() && p.Knows(s.Scripts.Entity(c, 1)))
			}),
	}
}

func (s *session) spawn(c script.Call) vm.Value {
	t := s.Kinds.Catalog().Mobile(c.Text(0))
	if t == nil || t.Abstract() {
		var ids []string
		for _, other := range s.Kinds.Catalog().Mobiles {
			if !other.Abstract() {
				ids = append(ids, other.ID)
			}
		}
		c.RaiseArg(1, "template: there is no mobile template %.64q to spawn%s", c.Text(0), suggest.Hint(c.Text(0), ids))
	}
	place := s.Roster.StartPlace()
	place.X, place.Y = place.X+c.Int(1), place.Y+c.Int(2)
	room := s.Space.Contains(place)
	if room {
		const headroom = 16
		place.Z, room = s.Space.Facet(place.Facet).Grid.StandingZ(place.X, place.Y, min(place.Z+headroom, geo.MaxZ), kind.MoverOf(t))
	}
	if !room {
		c.Raise("%s cannot stand at %d, %d: choose another tile", t.ID, place.X, place.Y)
	}
	var serial vm.Value
	s.outside(c, func() {
		serial = s.serialValue(s.Factory.NPC(t, place))
		s.settle()
	})
	return serial
}

// after is the tick at which the seconds of an argument will have passed.
func (s *session) after(c script.Call, i int) tick.Count {
	return s.Clock.After(duration(c, i, durationMax))
}

// duration is an argument in seconds.
func duration(c script.Call, i int, longest time.Duration) time.Duration {
	if seconds := c.Number(i); !(seconds >= 0 && seconds <= longest.Seconds()) {
		c.RaiseArg(i+1, "seconds: a number from 0 to %.0f expected, got %s", longest.Seconds(), c.Value(i))
	}
	return time.Duration(c.Number(i) * float64(time.Second))
}

func (s *session) await(c script.Call) {
	end, met := s.after(c, 1), false
	s.outside(c, func() {
		for s.failure == "" {
			result := s.vm.Call(c.Value(0))
			if result.Err != nil {
				s.failure = result.Err.Error()
			}
			if met = len(result.Values) > 0 && result.Values[0].Truthy(); met || s.Clock.Now() >= end {
				return
			}
			s.tickUntil(s.Clock.Now() + 1)
		}
	})
	if !met {
		c.Raise("the condition is still false after %s seconds", c.Value(1))
	}
}

func (s *session) say(c script.Call) {
	p, said := s.player(c), speech.Utterance{Text: c.Text(1), Language: "ENU", Keywords: integers(c, c.Value(2), "keywords")}
	s.act(c, p, func() {
		if !s.Commands.Hear(p.entity, said.Text) {
			s.Speech.Utter(p.entity, said)
		}
	})
}

func (s *session) useSkill(c script.Call) {
	p := s.player(c)
	if s.UseSkill == nil {
		c.Raise("this world has no use for skills")
	}
	s.act(c, p, func() { s.UseSkill(p.entity, c.Int(1)) })
}

func (s *session) acceptTrade(c script.Call) {
	p := s.player(c)
	if s.AcceptTrade == nil {
		c.Raise("this world has no trades")
	}
	s.act(c, p, func() { s.AcceptTrade(p.entity, c.Bool(1)) })
}

func (s *session) walk(c script.Call) vm.Value {
	p, d, arrived := s.player(c), geo.Direction(c.Int(1)&(geo.Directions-1)), true
	s.act(c, p, func() {
		for i := 0; i < c.Int(2) && arrived && s.failure == ""; i++ {
			if arrived = s.step(p.entity, d); arrived {
				s.Use.Stepped(p.entity)
				s.tickUntil(s.Clock.After(movement.WalkTime))
			}
		}
	})
	return vm.Bool(arrived)
}

func (s *session) step(player ecs.Entity, d geo.Direction) bool {
	s.Movement.Turn(player, d)
	return s.Store.Position.Get(player).Facing == d && s.Movement.Walk(player, d, false)
}

func (s *session) attack(c script.Call) vm.Value {
	p, target, accepted := s.player(c), s.entity(c, 1), false
	s.act(c, p, func() { accepted = s.Visibility.Sees(p.entity, target) && s.Combat.Attack(p.entity, target) })
	return vm.Bool(accepted)
}
