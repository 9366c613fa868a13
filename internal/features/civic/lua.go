package civic

import (
	"slices"

	"moonstone/content/extras"
	"moonstone/content/problem"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Jail      *jail
	Scheduler *Scheduler
	Guilds    *guilds
	Greeter   *greeter

	// The files are read before any script runs, so that a top level may ask about them.
	prison   extras.Jail
	schedule extras.Schedule
}

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{}))
	h.DeclareEnums(script.EnumOf("JailResultType", resultNames))
	h.Declare(h.jailModule(), h.scheduleModule(), h.guildModule(), h.locationsModule())
	if h.Options.Shard == nil {
		return
	}
	prison, ofJail := extras.LoadJail(h.Options.Shard)
	schedule, ofSchedule := extras.LoadSchedule(h.Options.Shard, h.Kinds.Catalog())
	lines, ofGreeting := extras.Greeting(h.Options.Shard)
	if ofJail.Err() == nil {
		h.prison = prison
	}
	if ofSchedule.Err() == nil {
		h.schedule = schedule
	}
	h.OnLoad(func() problem.List {
		h.OnCommit(func() {
			h.Jail.plan, h.Greeter.lines = h.prison, lines
			h.Scheduler.follow(h.schedule)
		})
		return slices.Concat(ofJail, ofSchedule, ofGreeting, h.loadEvents())
	})
}

// listOf makes a Lua list, and charges for it.
func listOf[T any](h *host, c script.Call, all []T, describe func(T) any) vm.Value {
	const entryCost = 10 * luakit.FieldCost
	c.Charge(entryCost * len(all))
	list := h.VM.NewTable(len(all), 0)
	for _, each := range all {
		list.Append(h.ToLua(describe(each)))
	}
	return list.Value()
}
