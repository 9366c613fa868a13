// Package bot is a headless client, for tests and load.
//
// A [Bot] keeps a [View] of what it has been shown, by ClassicUO's rules. What that client would
// silently drop, or crash on, is recorded as a fault: see [Bot.Faults]. Actions write a packet and
// return without waiting for the answer, so the caller may be the one that drives the server's ticks.
package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"moonstone/net/uo"
)

// writeTimeout fails an action when the server has long stopped reading.
const writeTimeout = 30 * time.Second

// Bot is one client's game connection. Its methods are safe for concurrent use.
type Bot struct {
	conn           net.Conn
	options        Options
	done           chan struct{}
	routines       sync.WaitGroup
	sent, received atomic.Uint64

	writing sync.Mutex // taken before mu, so that packets leave in the order that the view saw them
	out     []byte

	mu      sync.Mutex
	view    View
	changed chan struct{} // closed at the next change; nil while nobody waits
}

func start(conn net.Conn, o Options) *Bot {
	b := &Bot{conn: conn, options: o, done: make(chan struct{})}
	b.view = newView(&b.options)
	b.routines.Go(func() {
		err := b.readAll()
		conn.Close()
		b.update(func(v *View) {
			if errors.Is(err, uo.ErrFraming) {
				v.fault("%w", err)
			}
			if v.Disconnected == nil {
				v.Disconnected = err
			}
		})
		close(b.done)
	})
	if o.PingEvery > 0 {
		b.routines.Go(b.keepAlive)
	}
	return b
}

// Close hangs up, which is how a client logs out, and waits for the bot's goroutines.
func (b *Bot) Close() {
	b.conn.Close()
	b.routines.Wait()
}

// Done is closed when the connection has ended and the view is final.
func (b *Bot) Done() <-chan struct{} { return b.done }

// PacketsSent counts the packets written since the game login.
func (b *Bot) PacketsSent() uint64 { return b.sent.Load() }

// PacketsReceived counts the packets since the game login, unknown ones included. A packet counts
// once the view has it and any unbidden reply to it is in PacketsSent.
func (b *Bot) PacketsReceived() uint64 { return b.received.Load() }

// Look calls read with the view held still. It must not call the bot, change the view, or keep
// the view's maps and slices.
func (b *Bot) Look(read func(*View)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	read(&b.view)
}

// Get is Look for a function with a result.
func Get[T any](b *Bot, read func(*View) T) (result T) {
	b.Look(func(v *View) { result = read(v) })
	return result
}

// Faults is the ways in which the server has broken the client's rules, or nil.
func (b *Bot) Faults() error {
	return Get(b, func(v *View) error { return errors.Join(v.Faults...) })
}

// WaitFor returns nil once ready is true, or an error if the context or the connection ends first.
// The rules of Look apply to ready.
func (b *Bot) WaitFor(ctx context.Context, ready func(*View) bool) error {
	for {
		var met bool
		var gone error
		var changed chan struct{}
		b.Look(func(v *View) {
			if b.changed == nil {
				b.changed = make(chan struct{})
			}
			met, gone, changed = ready(v), v.Disconnected, b.changed
		})
		if met {
			return nil
		}
		if gone != nil {
			return errors.Join(fmt.Errorf("disconnected: %w", gone), b.Faults())
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return errors.Join(ctx.Err(), b.Faults())
		}
	}
}

// Send writes packets as they are, without a check and without a change to the view. Use
// uo.Unknown for raw bytes.
func (b *Bot) Send(packets ...uo.ClientPacket) error {
	b.writing.Lock()
	defer b.writing.Unlock()
	return b.write(packets...)
}

func (b *Bot) write(packets ...uo.ClientPacket) error {
	b.out = b.out[:0]
	for _, p := range packets {
		b.out = p.Append(b.out, b.options.Version)
	}
	if err := b.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	b.sent.Add(uint64(len(packets)))
	_, err := b.conn.Write(b.out)
	return err
}

// act sends the packet that prepare makes from the view.
func (b *Bot) act(prepare func(*View) (uo.ClientPacket, error)) error {
	b.writing.Lock()
	defer b.writing.Unlock()
	var packet uo.ClientPacket
	var err error
	b.update(func(v *View) { packet, err = prepare(v) })
	if err != nil {
		return err
	}
	return b.write(packet)
}

func (b *Bot) update(change func(*View)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.view)
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}

func (b *Bot) readAll() (err error) {
	in := bufio.NewReaderSize(uo.NewDecompressor(b.conn), 1024)
	var frame []byte
	for {
		if frame, err = uo.ReadFrame(in, frame, b.options.Version, uo.MaxLength); err != nil {
			return err
		}
		b.receive(frame)
		b.received.Add(1)
	}
}

func (b *Bot) receive(frame []byte) {
	packet, err := uo.DecodeServer(frame, b.options.Version)
	if err != nil {
		b.update(func(v *View) { v.fault("%w", err) })
		return
	}
	var replies []uo.ClientPacket
	b.update(func(v *View) {
		v.apply(packet)
		replies, v.replies = v.replies, nil
	})
	if len(replies) > 0 {
		_ = b.Send(replies...) // a broken connection shows in reading, after what it still holds
	}
	if b.options.OnPacket != nil {
		b.options.OnPacket(packet)
	}
}

func (b *Bot) keepAlive() {
	ticker := time.NewTicker(b.options.PingEvery)
	defer ticker.Stop()
	for sequence := uint8(0); ; sequence++ {
		select {
		case <-b.done:
			return
		case <-ticker.C:
			if b.Send(uo.Ping{Sequence: sequence}) != nil {
				return
			}
		}
	}
}
