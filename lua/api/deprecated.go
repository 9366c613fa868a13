// Package api is the host of scripts with the built-in features' modules, for programs that wire their systems
// by hand. It is a thin form of package script, on which new programs build, through package shard.
package api

import (
	"io/fs"

	"moonstone/components"
	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/internal/features"
	"moonstone/internal/features/custom"
	"moonstone/internal/features/menus"
	"moonstone/internal/features/moongates"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/action"
	"moonstone/systems/ambience"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/combat"
	"moonstone/systems/command"
	"moonstone/systems/condition"
	"moonstone/systems/death"
	"moonstone/systems/dialog"
	"moonstone/systems/door"
	"moonstone/systems/effect"
	"moonstone/systems/expiry"
	"moonstone/systems/factory"
	"moonstone/systems/gump"
	"moonstone/systems/hud"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/law"
	"moonstone/systems/menu"
	"moonstone/systems/movement"
	"moonstone/systems/party"
	"moonstone/systems/pathing"
	"moonstone/systems/pet"
	"moonstone/systems/prompt"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/region"
	"moonstone/systems/report"
	"moonstone/systems/sense"
	"moonstone/systems/shop"
	"moonstone/systems/skill"
	"moonstone/systems/space"
	"moonstone/systems/spawn"
	"moonstone/systems/speech"
	"moonstone/systems/stable"
	"moonstone/systems/target"
	"moonstone/systems/training"
	"moonstone/systems/travel"
	"moonstone/systems/use"
)

// Host is a script.Host beside the systems that its modules call. Make it first, and give it the systems with Bind.
type Host struct {
	deeper
	Systems
}

// deeper puts the script.Host's Store, Kinds and Clock behind those of Systems, which would otherwise be ambiguous.
type deeper struct{ *script.Host }

// NewHost makes a Lua state with the standard library alone. Close it when done.
//
// Deprecated: use shard.New, or script.NewHost.
func NewHost(options Options) *Host { return &Host{deeper: deeper{script.NewHost(options)}} }

// Bind gives the scripts the modules of those built-in features whose systems are given.
//
// Deprecated: use shard.New, or script.Host.Bind.
func (h *Host) Bind(systems Systems) {
	h.Systems, h.Options.Shard = systems, systems.LayoutFiles
	w := &feature.World{}
	feature.Provide(w, h.Host)
	feature.ProvideFields(w, systems)
	own := script.Systems{Store: systems.Store, Kinds: systems.Kinds, Clock: systems.Clock, Commands: systems.Commands}
	h.Host.Bind(own, func(scripts *script.Host) {
		for _, f := range features.List {
			if f.Lua != nil {
				feature.IfProvided(func() { f.Lua(w, scripts) })
			}
		}
	})
}

// Reload is ReloadInParts all at once, with the layouts of LayoutFiles.
func (h *Host) Reload(scripts fs.FS, folder string) problem.List {
	return h.ReloadInParts(h.LayoutFiles, scripts, folder, nil)
}

// MenuEntries is the menu.Provider of the entries that the target's script adds.
//
// Deprecated: a shard wires this itself.
func (h *Host) MenuEntries(player, target ecs.Entity, room int) []menu.Entry {
	return h.menus().MenuEntries(player, target, room)
}

// MenuActions implements menu.Scripts.
//
// Deprecated: a shard wires this itself.
func (h *Host) MenuActions(selection menu.Selection) []menu.Entry {
	return h.menus().MenuActions(selection)
}

// TargetingEnabled implements menu.Scripts.
//
// Deprecated: a shard wires this itself.
func (h *Host) TargetingEnabled(player ecs.Entity) bool { return h.menus().TargetingEnabled(player) }

// ReleaseTargeting implements menu.Scripts.
//
// Deprecated: a shard wires this itself.
func (h *Host) ReleaseTargeting(player ecs.Entity) { h.menus().ReleaseTargeting(player) }

// RunSystems gives the scripts' systems their turn.
//
// Deprecated: a shard wires this itself.
func (h *Host) RunSystems() { custom.RunSystems(h.Host) }

// Attach gives a new entity the components that its template lists.
//
// Deprecated: a shard wires this itself.
func (h *Host) Attach(e ecs.Entity, listed []template.Component) { custom.Attach(h.Host, e, listed) }

// SpawnGatesCommand is the command that rereads the public network and replaces its gates.
//
// Deprecated: a shard wires this itself.
func (h *Host) SpawnGatesCommand() command.Command { return moongates.SpawnGatesCommand(h.Host) }

// HUDTurn begins a share of the tick for the HUD's scripts, and gives the test for its end.
//
// Deprecated: use BeginTurn.
func (h *Host) HUDTurn() (spent func() bool) { return h.BeginTurn() }

func (h *Host) menus() menus.Scripts { return menus.Scripts{Host: h.Host} }

// Reference is docs/lua-api.md: every module, function and enum of the built-in features, in Markdown.
func Reference(more ...Module) string { return feature.Describe(features.List).Reference(more...) }

// Definitions is the same as a file for the Lua language server.
func Definitions(more ...Module) string { return feature.Describe(features.List).Definitions(more...) }

// Options is script.Options.
//
// Deprecated: use that.
type Options = script.Options

// Module is script.Module.
//
// Deprecated: use that.
type Module = script.Module

// Function is script.Function.
//
// Deprecated: use that.
type Function = script.Function

// Param is script.Param.
//
// Deprecated: use that.
type Param = script.Param

// Call is script.Call.
//
// Deprecated: use that.
type Call = script.Call

// Typed is script.Typed.
//
// Deprecated: use that.
func Typed(name string, kind vm.Kind) Param { return script.Typed(name, kind) }

// Integer is script.Integer.
//
// Deprecated: use that.
func Integer(name string) Param { return script.Integer(name) }

// Text is script.Text.
//
// Deprecated: use that.
func Text(name string) Param { return script.Text(name) }

// IsScenario is script.IsScenario.
//
// Deprecated: use that.
func IsScenario(name string) bool { return script.IsScenario(name) }

// Enum is a parameter that takes a member of the named enum, which must exist.
//
// Deprecated: use script.OneOf.
func Enum(name, enumName string) Param {
	e := feature.Describe(features.List).Enum(enumName)
	if e == nil {
		panic("api: there is no enum " + enumName)
	}
	return script.OneOf(name, e)
}

// CombatSystems is the systems behind fights, death and skills.
type CombatSystems struct {
	Combat *combat.System
	Law    *law.System
	Death  *death.System
	Skills *skill.System
}

// CommandSystems is the system behind commands.
type CommandSystems struct{ Commands *command.System }

// DialogSystems is the systems behind menus, gumps, cursors and prompts.
type DialogSystems struct {
	Dialogs *dialog.Desk
	Menus   *menu.System
	Gumps   *gump.System
	Targets *target.System
	Prompts *prompt.System
	// Loads gives each load of the scripts its own action registry.
	Loads *action.Loads
	// LayoutFiles is the shard folder, for templates/gumps. It may be nil.
	LayoutFiles fs.FS
}

// AmbienceSystems is the systems behind effects, light, weather and music.
type AmbienceSystems struct {
	Effects  *effect.System
	Ambience *ambience.System
}

// Systems is the parts of the shard that the modules call.
type Systems struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Space     *space.Space
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Outbox    *report.Outbox
	Speech    *speech.System
	Movement  *movement.System
	Pathing   *pathing.System
	Senses    *sense.Senses
	Condition *condition.System
	Props     *props.System
	Doors     *door.System
	Spawns    *spawn.System

	ItemSystems
	DialogSystems
	CommandSystems
	AmbienceSystems
	TravelSystems
	HUDSystems
	PetSystems
	TradeSystems
	CombatSystems
}

// HUDSystems is the systems behind the HUD.
type HUDSystems struct{ HUD *hud.System }

// ItemSystems is the systems behind items and the bank.
type ItemSystems struct {
	Reach  *reach.Rules
	Carry  *carry.System
	Expiry *expiry.System
	Use    *use.System
	Bank   *bank.System
}

// PetSystems is the systems behind pets and stables.
type PetSystems struct {
	Pets    *pet.System
	Stables *stable.System
}

// TradeSystems is the systems behind shops, trainers and parties.
type TradeSystems struct {
	Shops    *shop.System
	Trainers *training.System
	Parties  *party.System
}

// TravelSystems is the systems behind travel and regions.
type TravelSystems struct {
	Regions *region.Index
	Borders *region.Borders
	Travel  *travel.System
}
