// Package packetio is the earlier face of package clients, kept for the programs that use it.
package packetio

import (
	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/internal/features"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/ambience"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/clients"
	"moonstone/systems/combat"
	"moonstone/systems/command"
	"moonstone/systems/condition"
	"moonstone/systems/death"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/hud"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/law"
	"moonstone/systems/menu"
	"moonstone/systems/movement"
	"moonstone/systems/party"
	"moonstone/systems/prompt"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/roster"
	"moonstone/systems/shop"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/target"
	"moonstone/systems/training"
	"moonstone/systems/use"
	"moonstone/systems/visibility"
	"moonstone/systems/window"
)

// Config is what the system works with. It is read at the first call of a method, so it may be filled in
// after New. A feature whose systems are nil is left out.
type Config struct {
	Server  *server.Server // nil for a world with no clients
	Log     zerolog.Logger
	Workers *tick.Workers
	// RoleOf is an account's role.
	RoleOf func(account uint64) components.Role
	// Greeting, if any, is told to each player on entering the world.
	Greeting []string

	Store      *components.Store
	Kinds      *kind.Registry
	Space      *space.Space
	Inventory  *inventory.Inventory
	Outbox     *report.Outbox
	Visibility *visibility.System
	Roster     *roster.Roster
	Movement   *movement.System
	Speech     *speech.System
	Condition  *condition.System
	Use        *use.System

	ItemSystems
	DialogSystems
	StaffSystems
	CombatSystems
	TradeSystems
	HUDSystems
}

// ItemSystems is the systems behind items and the bank.
type ItemSystems struct {
	Reach   *reach.Rules
	Windows *window.System
	Carry   *carry.System
	Bank    *bank.System
}

// DialogSystems is the systems behind menus, gumps, cursors and prompts.
type DialogSystems struct {
	Dialogs *dialog.Desk
	Menus   *menu.System
	Gumps   *gump.System
	Targets *target.System
	Prompts *prompt.System
}

// StaffSystems is the systems behind commands and the ambience.
type StaffSystems struct {
	Commands *command.System
	Ambience *ambience.System
}

// CombatSystems is the systems behind fights and death.
type CombatSystems struct {
	Combat *combat.System
	Law    *law.System
	Death  *death.System
	// Followers, if set, is the number in a player's status bar. Workers call it.
	Followers func(player ecs.Entity) int
}

// TradeSystems is the systems behind shops, trainers and parties.
type TradeSystems struct {
	Shops    *shop.System
	Trainers *training.System
	Parties  *party.System
}

// HUDSystems is the systems behind the HUD.
type HUDSystems struct{ HUD *hud.System }

// System serves the clients that have logged in.
type System struct {
	Config
	served *clients.System
}

// New makes the system.
//
// Deprecated: use package shard, whose features fill in the table of a clients.System.
func New(config Config) *System { return &System{Config: config} }

// Of is the face of the clients.System that a world's features have made.
func Of(w *feature.World) *System {
	config := feature.Fill(w, Config{Server: new(server.Server), Log: w.Log, RoleOf: w.RoleOf, Greeting: w.Greeting})
	config.Server = w.Server
	return &System{Config: config, served: feature.Get[*clients.System](w)}
}

func (s *System) system() *clients.System {
	if s.served != nil {
		return s.served
	}
	w := &feature.World{}
	feature.ProvideFields(w, &s.Config)
	s.served = clients.New(clients.Options{Server: s.Server, Log: s.Log, RoleOf: s.RoleOf, Greeting: s.Greeting}, clients.Systems{
		Workers: s.Workers, Store: s.Store, Kinds: s.Kinds, Space: s.Space, Inventory: s.Inventory, Outbox: s.Outbox,
		Visibility: s.Visibility, Roster: s.Roster, Movement: s.Movement, Speech: s.Speech,
	})
	for _, f := range features.List {
		if f.Packets != nil {
			feature.IfProvided(func() { f.Packets(w, s.served.Table) })
		}
	}
	s.served.Table.Status.Listen(s.countFollowers)
	return s.served
}

func (s *System) countFollowers(bar clients.Draft[uo.Status]) {
	const followersMax = 5
	if status := bar.Packet; status.Full {
		if status.MaxFollowers = followersMax; s.Followers != nil {
			status.Followers = s.Followers(bar.Of)
		}
	}
}

// Sessions lists the sessions being served, oldest first.
func (s *System) Sessions() []*server.Session { return s.system().Sessions() }

// Read welcomes new clients, collects everyone's packets, and lets go of the clients that have left.
func (s *System) Read() { s.system().Read() }

// Act carries out what the clients asked for.
func (s *System) Act() { s.system().Act() }

// ShareStep prepares what onlookers are sent for an entry in the space's changes.
func (s *System) ShareStep(change int32, e ecs.Entity) { s.system().ShareStep(change, e) }

// Write sends each client the tick's reports, and hands what is due to the sockets.
func (s *System) Write() { s.system().Write() }

// Visitor is an account that is connected.
type Visitor clients.Visitor

// Visitors visits the connected accounts, oldest first.
func (s *System) Visitors(yield func(Visitor) bool) {
	s.system().Visitors(func(v clients.Visitor) bool { return yield(Visitor(v)) })
}

// Kick tells an account's player why, and ends the session at once. Call it between ticks.
func (s *System) Kick(account uint64, why string) { s.system().Kick(account, why) }

// Close takes every player out of the world and ends their sessions.
func (s *System) Close(reason string) { s.system().Close(reason) }
