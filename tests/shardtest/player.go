package shardtest

import (
	"net/netip"
	"runtime"
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/systems/movement"
)

// patience is how long a socket may take before the test is declared hung.
const patience = 30 * time.Second

// Player is a client of the shard. When the test ends, any breach of a real client's rules fails it.
type Player struct {
	*bot.Bot
	Thing   // its character, once it has entered the world
	world   *World
	session *server.Session
}

// Connect logs in as far as the character list. The address, and any password, are filled in.
func (w *World) Connect(options bot.Options) *Player {
	w.T.Helper()
	w.dialled++
	options.Address, options.Password = w.Address, "secret"
	if runtime.GOOS == "linux" { // elsewhere only 127.0.0.1 is there by default
		options.Source = netip.AddrFrom4([4]byte{127, 1, byte(w.dialled >> 8), byte(w.dialled)})
	}
	before := w.Clients.Sessions()
	client, err := bot.Dial(w.T.Context(), options)
	w.check(err)
	p := &Player{Bot: client, world: w}
	w.T.Cleanup(func() {
		client.Close()
		if err := client.Faults(); err != nil {
			w.T.Errorf("a real client would have broken on what %s was sent: %v", options.Account, err)
		}
	})
	w.await("the session", func() bool {
		w.Clients.Read()
		sessions := w.Clients.Sessions()
		if last := len(sessions) - 1; last >= 0 && !slices.Contains(before, sessions[last]) {
			p.session = sessions[last]
		}
		return p.session != nil
	})
	w.players = append(w.players, p)
	w.Tick()
	return p
}

// Join makes an account and a character of that name, and enters the world.
func (w *World) Join(name string) *Player {
	w.T.Helper()
	return w.JoinAs(name, components.PlainPlayer)
}

// JoinAs is Join for an account with a role.
func (w *World) JoinAs(name string, role components.Role) *Player {
	w.T.Helper()
	p := w.Connect(bot.Options{Account: name})
	w.roles[p.session.Account.ID] = role
	p.Do(p.Create(uo.CreateCharacter{Name: name, Race: uo.Human}))
	p.Entered()
	return p
}

// Rejoin enters the world with the first character of an account that has one.
func (w *World) Rejoin(name string) *Player {
	w.T.Helper()
	p := w.Connect(bot.Options{Account: name})
	p.Do(p.Play(0))
	p.Entered()
	return p
}

// Entered checks that the client is in the world, and notes its character.
func (p *Player) Entered() {
	p.world.T.Helper()
	if !p.Is(func(v *bot.View) bool { return v.InWorld }) {
		p.world.T.Fatalf("the client is not in the world:\n%s", p.world.Log())
	}
	serial := bot.Get(p.Bot, func(v *bot.View) uint32 { return v.Self.Serial })
	p.Thing = p.world.Thing(p.world.Store.Find(components.Serial(serial)))
}

// Do takes the result of one of the bot's actions, and runs the tick that carries it out.
func (p *Player) Do(err error) {
	p.world.T.Helper()
	p.world.check(err)
	p.world.Tick()
}

// Is asks a question of the client's view.
func (p *Player) Is(question func(*bot.View) bool) bool { return bot.Get(p.Bot, question) }

// Sees reports whether the client has been shown a thing.
func (p *Player) Sees(t Thing) bool { return p.Is(func(v *bot.View) bool { return v.Knows(t.Serial) }) }

// Heard reports whether the client's journal has the text.
func (p *Player) Heard(text string) bool {
	return p.Is(func(v *bot.View) bool { return v.Heard(text) })
}

// Walk runs so many tiles at a client's pace, and reports whether every step was accepted.
func (p *Player) Walk(d geo.Direction, tiles int) bool {
	p.world.T.Helper()
	rejections := func() int { return bot.Get(p.Bot, func(v *bot.View) int { return v.StepsRejected }) }
	before := rejections()
	for range tiles {
		p.world.check(p.Move(d, true))
		p.world.Run(movement.RunTime)
	}
	return rejections() == before
}

// Teleport moves the character on its facet.
func (p *Player) Teleport(to geo.Point) {
	p.world.T.Helper()
	p.world.Expect("true", "mobile.teleport(%v, %d, %d, %d)", p.Thing, to.X, to.Y, to.Z)
	p.world.Tick()
}

// Leave hangs up, and runs the tick in which the shard notices.
func (p *Player) Leave() {
	p.world.T.Helper()
	p.Close()
	p.world.await("the shard to see the socket close", p.session.Closed)
	p.world.players = slices.DeleteFunc(p.world.players, func(other *Player) bool { return other == p })
	p.world.Tick()
}

func (p *Player) awaitDelivery() {
	p.world.await("the client's packets", func() bool { return p.session.Closed() || p.session.PacketsReceived() == p.PacketsSent() })
}

func (p *Player) awaitAnswers() {
	p.world.await("the shard's packets", func() bool {
		select {
		case <-p.Done():
			return true
		default:
			return !p.session.Closed() && p.PacketsReceived() == p.session.PacketsSent()
		}
	})
}

// await waits for the sockets, in real time. The world stands still meanwhile.
func (w *World) await(what string, done func() bool) {
	if done() {
		return
	}
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Microsecond) {
		if time.Now().After(deadline) {
			w.T.Fatalf("hung waiting for %s:\n%s", what, w.Log())
		}
	}
}
