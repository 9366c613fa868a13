package script

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"moonstone/components"
	"moonstone/lua/vm"
	"moonstone/systems/command"
)

// unfinishedBytesMax bounds a statement that is typed over several lines.
const unfinishedBytesMax = 64 << 10

// console is the state of the commands lua and scripts.
type console struct {
	unfinished map[string]string // by caller
	print      func(line string) // set while a line runs
	profile    liveProfile
}

// LuaCommand is the command that runs Lua in the scripts' state.
func (h *Host) LuaCommand() command.Command {
	return command.Command{
		Name: "lua", Role: components.Administrator, Usage: "<code>",
		Help: "Runs Lua and shows its values. An unfinished statement goes on in the next. On the console, lua alone opens a prompt.",
		Run:  h.runTyped,
	}
}

func (h *Host) runTyped(call *command.Call) error {
	const name = "console"
	c, caller := &h.console, call.Caller()
	source := c.unfinished[caller] + call.Text
	delete(c.unfinished, caller)
	if call.Text == "" && source != "" {
		call.Reply("Dropped the unfinished statement.")
	}
	if call.Text == "" {
		return nil
	}
	asValue := h.VM.CompileString(name, "return "+source)
	if asValue == nil {
		source = "return " + source
	} else if err := h.VM.CompileString(name, source); err != nil && (endsEarly(err) || endsEarly(asValue)) {
		if len(source) > unfinishedBytesMax {
			return errors.New("the statement is too long: put it in a file")
		}
		if c.unfinished == nil {
			c.unfinished = map[string]string{}
		}
		c.unfinished[caller] = source + "\n"
		call.Reply(">>")
		return nil
	}
	c.print = func(line string) { call.Reply("%s", shorten(line)) }
	values, err := h.VM.RunString(name, source)
	c.print = nil
	if err != nil {
		call.Reply("%v", err)
	}
	const shownMax = 32
	for _, value := range values[:min(len(values), shownMax)] {
		call.Reply("%s", value.Describe())
	}
	return nil
}

func endsEarly(err error) bool {
	return strings.HasSuffix(strings.TrimRight(err.Error(), "'"), "<eof>")
}

// CostsCommand is the command that lists the costliest scripts.
func (h *Host) CostsCommand() command.Command {
	return command.Command{
		Name: "scripts", Role: components.GameMaster, Usage: "[count] | profile [seconds]",
		Help: "Lists the scripts that have taken the most time since they were loaded. With profile, it watches them and then lists the costliest lines.",
		Run: func(call *command.Call) error {
			if len(call.Args) > 0 && strings.EqualFold(call.Args[0], "profile") {
				return h.startLiveProfile(call)
			}
			count, err := strconv.Atoi(cmp.Or(call.Text, "10"))
			if err != nil || count < 1 {
				return command.ErrUsage
			}
			costs := h.VM.Totals(nil)
			slices.SortStableFunc(costs, func(a, b vm.Cost) int { return cmp.Compare(b.Time, a.Time) })
			for _, cost := range costs[:min(len(costs), count)] {
				call.Reply("%s: %v in %d calls, %d instructions a call", cost.Script, cost.Time.Round(time.Microsecond), cost.Calls, cost.Instructions/cost.Calls)
			}
			return nil
		},
	}
}
