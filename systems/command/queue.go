package command

import (
	"context"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
)

const (
	// typedMax is how many of the console's lines wait for the tick. Past it, Type waits.
	typedMax = 64
	// typedPerTick is how many of them one tick runs.
	typedPerTick = 4
	// startedMax is how many commands scripts may start in a burst, after which they may start one
	// a tick. Past that, Start refuses.
	startedMax = 64
)

type typedLine struct {
	text  string
	print func(line string)
}

// Type hands the tick a line from the console, where the prefix is optional and the role is
// administrator. Any goroutine may call it. It waits for room, and reports false if ctx ends first.
// The tick calls output with each line of the reply, so output must not block.
func (s *System) Type(ctx context.Context, line string, output func(line string)) bool {
	select {
	case s.typed <- typedLine{line, output}:
		return true
	case <-ctx.Done():
		return false
	}
}

// Start has the next Tick run a command for a script: as a player in the world, or with the zero
// Entity as the console, whose replies are then logged. It reports false if there is no such
// command for that caller, or no room.
func (s *System) Start(player ecs.Entity, name string, args []string) bool {
	call := &Call{
		system: s, Player: player, name: strings.TrimPrefix(name, Prefix), Args: args, Text: strings.Join(args, " "), byScript: true,
		print: func(line string) { s.log.Info().Str("command", name).Msg(line) },
	}
	if !s.admit(call) || s.find(call.name, call.Role) == nil || s.burst >= startedMax {
		return false
	}
	s.started, s.burst = append(s.started, call), s.burst+1
	return true
}

// admit gives a call its caller's role, and reports false if that is no player in the world.
func (s *System) admit(call *Call) bool {
	switch {
	case call.Player.IsZero():
		call.Role = components.Administrator
	case s.store.Playing(call.Player):
		call.Role = s.store.Mobile.Get(call.Player).Role
	default:
		return false
	}
	return true
}

// Tick runs the commands that scripts have started, and some of the console's lines.
func (s *System) Tick() {
	started := s.started
	s.started, s.burst = nil, max(0, s.burst-1)
	for _, call := range started {
		if s.admit(call) {
			s.run(call)
		}
	}
	for range min(len(s.typed), typedPerTick) {
		typed := <-s.typed
		if line := strings.TrimPrefix(strings.TrimSpace(typed.text), Prefix); line != "" {
			s.runLine(&Call{system: s, Role: components.Administrator, print: typed.print}, line)
		}
	}
}
