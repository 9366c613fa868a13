package moongates

import (
	"fmt"

	"moonstone/components"
	"moonstone/content/problem"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/command"
	"moonstone/systems/travel"
)

// The files of scripts/moongates that the engine runs.
const gatesFolder, networkFile, ruleFile = "moongates", "data.lua", "rule.lua"

var tripRecord = vm.ShapeOf("traveller", "gate", "way", "from", "to", "group", "destination")

// exported runs a file afresh, and gives a function of the table that it returns.
func (h *host) exported(file, name string) (vm.Value, problem.List) {
	results, err := h.VM.RunFile(file)
	if err != nil {
		return vm.Nil, problem.List{h.ProblemOf(file, err)}
	}
	if len(results) > 0 {
		if table, ok := results[0].AsTable(); ok && table.Field(name).Kind() == vm.KindFunction {
			return table.Field(name), nil
		}
	}
	return vm.Nil, problem.List{h.ProblemOf(file, fmt.Errorf("the file must end by returning a table with the function %s", name))}
}

// loadTravel reads the public network, if the shard has one, and the travel rule, if it is on.
func (h *host) loadTravel() (problems problem.List) {
	if file, there := h.FindFile(gatesFolder, networkFile); there {
		var groups []travel.Group
		if groups, problems = h.readNetwork(file); problems == nil {
			h.OnCommit(func() { h.Travel.SetNetwork(groups) })
		}
	} else {
		h.OnCommit(func() { h.Travel.SetNetwork(nil) })
	}
	file, _ := h.FindFile(gatesFolder, ruleFile)
	if !h.Travel.Settings.Rule {
		h.DeclareUses(script.Uses{Files: []string{file}})
		return problems
	}
	allows, broken := h.exported(file, "allows")
	rule := h.Keep(allows)
	h.OnCommit(func() { h.Travel.Rule = func(trip travel.Trip) travel.Verdict { return h.judge(rule.Value, trip) } })
	return append(problems, broken...)
}

// judge asks the rule about a trip. One that fails, or did not load, lets nobody through.
func (h *host) judge(allows vm.Value, trip travel.Trip) (verdict travel.Verdict) {
	if allows.IsNil() {
		return travel.Verdict{Broken: true}
	}
	gate := vm.Nil
	if !trip.Gate.IsZero() {
		gate = h.SerialValue(trip.Gate)
	}
	h.judging = true
	defer func() { h.judging = false }()
	result := h.VM.Interject(allows, h.Record(tripRecord, h.SerialValue(trip.Traveller), gate, vm.String(string(trip.Way)),
		h.Location(h.PlaceOf(trip.Traveller)), h.Location(trip.To), luakit.OptionalText(trip.Group), luakit.OptionalText(trip.Destination)))
	if result.Err != nil { // Settle would also end the hook of a script that is asking
		h.Fail(result.Err.File, result.Err.Line, result.Err.Error(), result.Err.Traceback)
	}
	verdict.Broken, verdict.Refused = result.Err != nil, len(result.Values) > 0 && result.Values[0] == script.No
	if verdict.Refused && len(result.Values) > 1 {
		verdict.Text, _ = result.Values[1].AsString()
		if n, _ := result.Values[1].AsInt(); luakit.IsCliloc(n) {
			verdict.Cliloc = uint32(n)
		}
	}
	return verdict
}

// SpawnGatesCommand is the command that rereads the public network and replaces its gates.
func SpawnGatesCommand(scripts *script.Host) command.Command {
	return command.Command{
		Name: "spawn_public_moongates", Role: components.GameMaster,
		Help: "Rereads scripts/moongates/data.lua, and replaces the public moongates.",
		Run: func(call *command.Call) error {
			if len(call.Args) > 0 {
				return command.ErrUsage
			}
			h := script.Shared[host](scripts)
			file, _ := h.FindFile(gatesFolder, networkFile)
			groups, problems := h.readNetwork(file)
			if problems != nil {
				const shown = 5
				call.Reply("%s\nThe moongates stay as they were.", problems[:min(len(problems), shown)])
				return nil
			}
			skipped := h.Travel.SetNetwork(groups)
			removed := h.Travel.RemoveGates()
			call.Reply("Placed %d public moongates and removed %d.", h.Travel.PlaceGates(), removed)
			if skipped > 0 {
				call.Reply("Skipped %d for which the UO folder has no map.", skipped)
			}
			return nil
		},
	}
}
