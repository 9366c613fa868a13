// Package clients is the players' end of the world: their sessions, the character screens, their steps and
// what they see. All else that they send or are sent goes through a [Table], which the features fill in.
package clients

import (
	"slices"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/report"
	"moonstone/systems/roster"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/visibility"
)

const (
	// packetsPerTickMax is how many of a client's packets one tick handles. The rest wait.
	packetsPerTickMax = 32
	// clientsPerBatch is how many clients a worker writes to at a time.
	clientsPerBatch = 32
	// A write to a socket costs far more than its bytes. So for each clientsPerHold clients, what a
	// client did not ask for may wait one more tick for company, up to holdTicksMax.
	clientsPerHold, holdTicksMax = 500, 3
)

// Options is where the clients come from, and how they are treated.
type Options struct {
	Server *server.Server // nil for a world with no clients
	Log    zerolog.Logger
	// RoleOf is an account's role.
	RoleOf func(account uint64) components.Role
	// Greeting, if any, is told to each player on entering the world.
	Greeting []string
	// Pacer, if set, may hold a client's packets back.
	Pacer Pacer
}

// Pacer keeps a client from causing work faster than it gets done.
type Pacer interface {
	// Admit puts what follows down to an account, or with 0 to nobody, and reports whether its next
	// packet may be handled. If not, that waits for a later tick.
	Admit(account uint64) bool
}

// Systems is what any session needs.
type Systems struct {
	Workers    *tick.Workers
	Store      *components.Store
	Kinds      *kind.Registry
	Space      *space.Space
	Inventory  *inventory.Inventory
	Outbox     *report.Outbox
	Visibility *visibility.System
	Roster     *roster.Roster
	Movement   *movement.System
	Speech     *speech.System
}

// System serves the clients that have logged in.
type System struct {
	Options
	Systems
	Table *Table

	clients   []*Client // oldest first
	asking    []*Client // those of them with packets in their inbox
	byAccount map[uint64]*Client
	accepted  []*server.Session
	holdTicks int
	steps     sharedSteps
	writeAt   func(worker, share int)
}

// New makes the system, with a table that holds only what any session needs.
func New(options Options, systems Systems) *System {
	s := &System{Options: options, Systems: systems, Table: newTable(options.Server), byAccount: map[uint64]*Client{}}
	s.writeAt = func(_, share int) { writeAll(tick.Share(s.clients, clientsPerBatch, share)) }
	handleSession(s.Table)
	handleLobby(s.Table)
	handleSteps(s.Table)
	handleBrowser(s.Table)
	return s
}

// Sessions lists the sessions being served, oldest first.
func (s *System) Sessions() []*server.Session {
	sessions := make([]*server.Session, len(s.clients))
	for i, c := range s.clients {
		sessions[i] = c.session
	}
	return sessions
}

// Read welcomes new clients, collects everyone's packets, and lets go of the clients that have left.
func (s *System) Read() {
	if s.Server == nil {
		return
	}
	s.accepted = s.Server.Accept(s.accepted[:0])
	for _, session := range s.accepted {
		// The newcomer wins: after a lost connection, the old one may take minutes to time out.
		if old := s.byAccount[session.Account.ID]; old != nil {
			old.sayFarewell("Your account has logged in from somewhere else.")
			old.dismiss("the account logged in again")
		}
		c := &Client{Systems: &s.Systems, system: s, table: s.Table, session: session, account: session.Account, asked: true}
		s.clients, s.byAccount[session.Account.ID] = append(s.clients, c), c
		c.offerCharacters()
	}
	clear(s.asking)
	s.asking = s.asking[:0]
	s.clients = slices.DeleteFunc(s.clients, func(c *Client) bool {
		if c.replaced {
			return true
		}
		c.inbox = c.session.Receive(c.inbox, packetsPerTickMax-len(c.inbox))
		if len(c.inbox) > 0 {
			s.asking = append(s.asking, c)
			return false
		}
		if !c.session.Closed() {
			return false
		}
		c.leaveWorld()
		delete(s.byAccount, c.account.ID)
		return true
	})
}

// Act carries out what the clients asked for. The answer to a step leaves at once, ahead of the NPCs' turn.
func (s *System) Act() {
	for _, c := range s.asking {
		handled, stepped := 0, false
		for c.walked = false; handled < len(c.inbox) && !c.walked && s.admit(c.account.ID); handled++ {
			_, isStep := c.inbox[handled].(uo.Step)
			stepped, c.asked = stepped || isStep, c.asked || !isStep
			c.handle(c.inbox[handled])
		}
		if c.inbox = slices.Delete(c.inbox, 0, handled); stepped {
			c.flush()
		}
	}
	s.admit(0)
}

func (s *System) admit(account uint64) bool { return s.Pacer == nil || s.Pacer.Admit(account) }

// Write sends each client the tick's reports, and hands what is due to the sockets.
func (s *System) Write() {
	s.steps.clear()
	s.holdTicks = min(len(s.clients)/clientsPerHold, holdTicksMax)
	s.Workers.Each(tick.Shares(len(s.clients), clientsPerBatch), 1, s.writeAt)
}

// Visitor is an account that is connected.
type Visitor struct {
	Account server.Account
	// Character is zero on the character screens.
	Character ecs.Entity
}

// Visitors visits the connected accounts, oldest first.
func (s *System) Visitors(yield func(Visitor) bool) {
	for _, c := range s.clients {
		if !c.replaced && !yield(Visitor{c.account, c.player}) {
			return
		}
	}
}

// Kick tells an account's player why, and ends the session at once, dropping what it had asked for.
// Call it between ticks.
func (s *System) Kick(account uint64, why string) {
	c := s.byAccount[account]
	if c == nil {
		return
	}
	c.sayFarewell(why)
	c.dismiss(why)
}

// sayFarewell tells a client why its session is about to end. A UO client can show that only in the world.
func (c *Client) sayFarewell(text string) {
	if !c.player.IsZero() {
		for _, line := range speech.Lines(text) {
			c.Deliver(report.Text{Voice: report.Voice{Hue: speech.Hue}, Text: line})
		}
	}
	if c.IsBrowser() {
		Send(c, uo.Farewell{Text: text})
	}
}

// dismiss ends a session at once. The next Read forgets the client.
func (c *Client) dismiss(reason string) {
	c.session.Close(reason)
	c.leaveWorld()
	c.replaced = true
	delete(c.system.byAccount, c.account.ID)
}

// Close takes every player out of the world and ends their sessions. They are told the reason.
func (s *System) Close(reason string) {
	for _, c := range s.clients {
		c.sayFarewell("You have been disconnected: " + reason + ".")
		c.leaveWorld()
		c.session.Close(reason)
	}
	s.clients, s.asking = nil, nil
	clear(s.byAccount)
}
