package script

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"moonstone/engine/tick"
	"moonstone/lua/vm"
	"moonstone/systems/command"
)

const (
	profileSecondsDefault, profileSecondsMax = 10, 600
	// profileLinesTold is how many lines of a profile a command replies with.
	profileLinesTold = 15
)

// liveProfile is a profile that a command is waiting for.
type liveProfile struct {
	call *command.Call
	ends tick.Count
}

// StartProfile begins to note what each line of the scripts costs. It does not change what they do.
func (h *Host) StartProfile() { h.VM.StartProfile() }

// StopProfile ends the profile, and describes it: a heading, then the scripts' lines, the costliest first.
func (h *Host) StopProfile() []string { return describeProfile(h.VM.StopProfile()) }

func describeProfile(costs []vm.LineCost) []string {
	if len(costs) == 0 {
		return []string{"No script ran for long enough to be seen."}
	}
	var total time.Duration
	for _, cost := range costs {
		total += cost.Time
	}
	lines := []string{fmt.Sprintf("The scripts took %v:", total.Round(time.Microsecond))}
	for _, cost := range costs {
		line := fmt.Sprintf("%5.1f%% %s:%d: %v, %d instructions",
			100*float64(cost.Time)/float64(max(total, 1)), cost.File, cost.Line, cost.Time.Round(time.Microsecond), cost.Instructions)
		if cost.Calls > 0 {
			line += fmt.Sprintf("; %v in %d API calls", cost.HostTime.Round(time.Microsecond), cost.Calls)
		}
		lines = append(lines, line)
	}
	return lines
}

// startLiveProfile serves "scripts profile [seconds]".
func (h *Host) startLiveProfile(call *command.Call) error {
	seconds, err := strconv.Atoi(cmp.Or(strings.Join(call.Args[1:], " "), strconv.Itoa(profileSecondsDefault)))
	switch {
	case err != nil || seconds < 1 || seconds > profileSecondsMax:
		return fmt.Errorf("a profile lasts from 1 to %d seconds: %w", profileSecondsMax, command.ErrUsage)
	case h.console.profile.call != nil:
		return errors.New("a profile is being taken already: ask again when it has ended")
	}
	h.console.profile = liveProfile{call, h.Clock.After(time.Duration(seconds) * time.Second)}
	h.OnUnload(func() { h.endLiveProfile("The profile ended early, with the scripts that it was of.") })
	h.StartProfile()
	call.Reply("Profiling the scripts for %d s.", seconds)
	return nil
}

func (h *Host) tickLiveProfile() {
	if h.Clock.Now() >= h.console.profile.ends {
		h.endLiveProfile("")
	}
}

func (h *Host) endLiveProfile(remark string) {
	if call := h.console.profile.call; call != nil {
		h.console.profile = liveProfile{}
		lines := h.StopProfile()
		call.Reply("%s\n%s", remark, strings.Join(lines[:min(len(lines), 1+profileLinesTold)], "\n"))
	}
}
