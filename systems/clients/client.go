package clients

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/systems/report"
	"moonstone/systems/visibility"
)

// Client is one session and the character that it plays.
type Client struct {
	*Systems
	system   *System
	table    *Table
	session  *server.Session
	account  server.Account // the session's, which is seldom in cache
	inbox    []uo.ClientPacket
	replaced bool
	browser  *browser // nil for a UO client
	states   []any    // see State

	player  ecs.Entity // zero on the character screens
	view    *visibility.View
	reports *report.Queue
	facet   geo.Facet // the one the client has loaded

	// walked ends the client's turn. With one tile a tick, the server sees every place from which
	// the client drops distant objects, and a burst of steps is spread over a few ticks.
	walked bool
	// restarted means that steps count from 0 again, and that any others were sent before the client knew.
	restarted bool

	// asked means that a login, or a packet other than a step, was handled in this tick. Its answer must not wait.
	asked bool
	held  int // the ticks for which what was sent has waited

	// Scratch, so that what listeners are lent stays off the heap.
	worn    []uo.Worn
	ground  uo.GroundItem
	status  uo.Status
	tooltip Tooltip
}

// Send queues a packet for the end of the tick. A uo.Unknown sends any bytes.
func Send[P uo.ServerPacket](c *Client, packet P) { server.Send(c.session, packet) }

// Player is the client's character.
func (c *Client) Player() ecs.Entity { return c.player }

// Version is the one that the client has announced.
func (c *Client) Version() uo.Version { return c.session.Version }

// Find is the entity that a packet names, or the zero Entity. The player need not be able to see it.
func (c *Client) Find(serial uint32) ecs.Entity { return c.Store.Find(components.Serial(serial)) }

// SerialOf is how packets name an entity.
func (c *Client) SerialOf(e ecs.Entity) uint32 { return uint32(c.Store.SerialOf(e)) }

// Tell says something to the player in the shard's voice. It is not for workers.
func (c *Client) Tell(text string) { c.Speech.Tell(c.player, text) }

func handleSession(t *Table) {
	handleOn(t, anyScreen, Send[uo.Ping])
	handleOn(t, anyScreen, func(c *Client, _ uo.Logout) { Send(c, uo.Logout{Allowed: true}) })

	// The server reads these during a login, and they mean nothing after it.
	Ignore[uo.Seed](t)
	Ignore[uo.AccountLogin](t)
	Ignore[uo.SelectShard](t)
	Ignore[uo.GameLogin](t)
	Ignore[uo.VersionReply](t)
	Ignore[uo.ClientType](t)
}

// State is something that a feature keeps for each client, for as long as its session lasts.
type State[T any] struct{ index int }

// NewState sets aside a T in each client.
func NewState[T any](t *Table) State[T] {
	t.states++
	return State[T]{t.states - 1}
}

// Of is a client's T, which begins as the zero value.
func (s State[T]) Of(c *Client) *T {
	if s.index >= len(c.states) {
		c.states = append(c.states, make([]any, s.index+1-len(c.states))...)
	}
	if c.states[s.index] == nil {
		c.states[s.index] = new(T)
	}
	return c.states[s.index].(*T)
}
