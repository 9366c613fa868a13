package api

import (
	"cmp"
	"fmt"
	"path"

	"moonstone/components"
	"moonstone/content/problem"
	"moonstone/lua/vm"
	"moonstone/systems/command"
	"moonstone/systems/travel"
)

// The files of scripts/moongates that the engine runs.
const gatesFolder, networkFile, ruleFile = "moongates", "data.lua", "rule.lua"

var tripRecord = vm.ShapeOf("traveller", "gate", "way", "from", "to", "group", "destination")

// gatesFile is the real name of a file in scripts/moongates, and whether it is there.
func (h *Host) gatesFile(name string) (string, bool) {
	folder := cmp.Or(findFold(h.options.Files, ".", gatesFolder), gatesFolder)
	found := findFold(h.options.Files, folder, name)
	return path.Join(folder, cmp.Or(found, name)), found != ""
}

// exported runs a file afresh, and gives a function of the table that it returns.
func (h *Host) exported(file, name string) (vm.Value, problem.List) {
	results, err := h.vm.RunFile(file)
	if err != nil {
		return vm.Nil, problem.List{h.problemOf(file, err)}
	}
	if len(results) > 0 {
		if table, ok := results[0].AsTable(); ok && table.Field(name).Kind() == vm.KindFunction {
			return table.Field(name), nil
		}
	}
	return vm.Nil, problem.List{h.problemOf(file, fmt.Errorf("the file must end by returning a table with the function %s", name))}
}

// loadTravel reads the public network, if the shard has one, and the travel rule, if it is on.
func (h *Host) loadTravel() (problems problem.List) {
	if file, there := h.gatesFile(networkFile); there {
		var groups []travel.Group
		if groups, problems = h.readNetwork(file); problems == nil {
			h.onCommit(func() { h.Travel.SetNetwork(groups) })
		}
	} else {
		h.onCommit(func() { h.Travel.SetNetwork(nil) })
	}
	if !h.Travel.Settings.Rule {
		return problems
	}
	file, _ := h.gatesFile(ruleFile)
	allows, broken := h.exported(file, "allows")
	rule := h.keep(allows)
	h.onCommit(func() { h.Travel.Rule = func(trip travel.Trip) travel.Verdict { return h.judge(rule.value, trip) } })
	return append(problems, broken...)
}

// judge asks the rule about a trip. One that fails, or did not load, lets nobody through.
func (h *Host) judge(allows vm.Value, trip travel.Trip) (verdict travel.Verdict) {
	if allows.IsNil() {
		return travel.Verdict{Broken: true}
	}
	gate := vm.Nil
	if !trip.Gate.IsZero() {
		gate = h.serialValue(trip.Gate)
	}
	result := h.vm.Call(allows, h.table(tripRecord, h.serialValue(trip.Traveller), gate, vm.String(string(trip.Way)),
		h.location(h.placeOf(trip.Traveller)), h.location(trip.To), optionalText(trip.Group), optionalText(trip.Destination)))
	h.settle(result)
	verdict.Broken, verdict.Refused = result.Err != nil, len(result.Values) > 0 && result.Values[0] == no
	if verdict.Refused && len(result.Values) > 1 {
		verdict.Text, _ = result.Values[1].AsString()
		if n, _ := result.Values[1].AsInt(); isCliloc(n) {
			verdict.Cliloc = uint32(n)
		}
	}
	return verdict
}

// SpawnGatesCommand is the command that rereads the public network and replaces its gates.
func (h *Host) SpawnGatesCommand() command.Command {
	return command.Command{
		Name: "spawn_public_moongates", Role: components.GameMaster,
		Help: "Rereads scripts/moongates/data.lua, and replaces the public moongates.",
		Run: func(call *command.Call) error {
			if len(call.Args) > 0 {
				return command.ErrUsage
			}
			file, _ := h.gatesFile(networkFile)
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
