// Package civic is the shard's public life: the jail, the schedule, the message of the day, the guilds of the
// NPCs and the named places. See docs/jail.md and docs/schedule.md.
package civic

import (
	"moonstone/content/extras"
	"moonstone/engine/ecs"
	"moonstone/internal/features/magic"
	"moonstone/internal/features/papers"
	"moonstone/internal/features/practice"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/command"
	"moonstone/systems/speech"
	"moonstone/systems/travel"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "civic", Install: install, Lua: declare, Packets: packets}

// greeter tells each player the message of the day.
type greeter struct {
	Papers *papers.System
	Speech *speech.System
	lines  []string
}

func (g *greeter) greet(player ecs.Entity) {
	for _, line := range g.lines {
		g.Speech.Tell(player, extras.Fill(line, g.Papers.BuiltIns(player)))
	}
}

func install(w *feature.World) {
	j := feature.Provide(w, new(feature.Fill(w, jail{log: w.Log, sentences: declareSentences(w.Store)})))
	j.prisoners = w.Store.World.Query(j.sentences)
	feature.Get[*travel.System](w).Detains.Listen(j.detains)
	feature.Get[*magic.System](w).BeforeCast.Listen(func(c magic.Cast) bool { return j.refuses(c.Caster, "cast spells") })
	feature.Get[*practice.System](w).BeforeUse.Listen(func(u practice.Use) bool { return j.refuses(u.Player, "use skills") })
	feature.Get[*command.System](w).RegisterDefaults(j.commands()...)

	s := feature.Provide(w, new(feature.Fill(w, Scheduler{log: w.Log})))
	feature.Provide(w, new(feature.Fill(w, guilds{members: declareMembers(w.Store)})))
	feature.Provide(w, new(feature.Fill(w, greeter{})))

	var last int64
	w.EachTick(feature.Timers, func() {
		if now := w.Clock.Time(); now.Unix() != last {
			last = now.Unix()
			j.guard()
			s.tick()
		}
	})
}

func packets(w *feature.World, t *clients.Table) {
	g, j, s := feature.Get[*greeter](w), feature.Get[*jail](w), feature.Get[*Scheduler](w)
	t.Entered.Listen(g.greet)
	t.Entered.Listen(j.remind)
	t.Entered.Listen(s.welcome)
}
