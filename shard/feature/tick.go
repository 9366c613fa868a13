package feature

import "moonstone/engine/tick"

// Stage is a place in the tick. The steps of one stage run in the order of the features.
type Stage uint8

// What happens in a tick, in order. The numbers may change from release to release.
const (
	Reloads       Stage = iota // a part of a reload that is under way
	PacketsIn                  // sessions come and go, and their packets are collected
	PlayerActions              // the packets are handled
	Dialogs                    // gumps, cursors and menus get their answers
	Commands                   // the commands of players and of the console
	States                     // regeneration and the sky: after Commands, whose changes show in the same tick
	Help                       // the queue of pages, and moves of the stuck
	Fixtures                   // decorations are placed
	Deadlines                  // doors shut, items decay, and saved timers fall due
	Timers                     // the hooks and events that wait, and the scripts' timers
	Blows                      // swings and poison
	Deaths                     // corpses and ghosts
	Law                        // crimes and fights are forgotten
	Parties                    // invitations lapse, and members' bars follow
	Pets                       // loyalty
	Systems                    // the scripts' systems, and any step with no better place
	Spawns                     // spawn regions fill
	Thinks                     // NPCs think
	Paths                      // searches, and steps along routes
	Sensing                    // the tick's moves are done: NPCs notice who came
	Followers                  // pets come along with those who travelled
	Treading                   // items hear of the NPCs who stepped on them
	Settling                   // items follow the moves: what is out of reach, and what starts to decay
	Windows                    // open containers follow their contents
	Travel                     // gates are taken, and regions entered
	HUD                        // each player's HUD is filled in
	Visibility                 // what each client sees
	PacketsOut                 // reports become packets
	Checkpoint                 // changes are handed to the disk
	stages
)

// phaseNames is how the metrics group the stages: a phase runs from its stage up to the next one named.
var phaseNames = [stages]string{
	Reloads: "reload", PacketsIn: "packets_in", PlayerActions: "player_actions", Dialogs: "dialogs", Commands: "commands",
	Help: "help", Fixtures: "items", Timers: "timers", Blows: "combat", Parties: "parties", Pets: "pets", Systems: "lua_systems",
	Spawns: "spawns", Thinks: "thinks", Paths: "paths", Sensing: "sensing", HUD: "hud", Visibility: "visibility",
	PacketsOut: "packets_out", Checkpoint: "checkpoint",
}

// EachTick has steps run at a stage of every tick.
func (w *World) EachTick(at Stage, steps ...func()) { w.steps[at] = append(w.steps[at], steps...) }

// Phases is the tick, once every feature is installed.
func (w *World) Phases() (phases []tick.Phase) {
	var steps *[]func()
	for stage, name := range phaseNames {
		if name != "" {
			own := new([]func())
			steps, phases = own, append(phases, tick.Phase{Name: name, Run: func() {
				for _, step := range *own {
					step()
				}
			}})
		}
		*steps = append(*steps, w.steps[stage]...)
	}
	return phases
}
