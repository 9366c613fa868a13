package server_test

import (
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
)

// narrowListener gives its sockets little room for what is unsent.
type narrowListener struct{ *net.TCPListener }

func (l narrowListener) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return conn, conn.SetWriteBuffer(64 << 10)
}

func TestAClientThatStallsDelaysNobodyAndThenGetsEverythingInOrder(t *testing.T) {
	const messages = 300
	for _, encrypted := range []bool{false, true} {
		s := piped(t, server.Config{})
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
		s.must(err)
		s.address = listener.Addr().String()
		go s.Serve(narrowListener{listener})

		var want, got []string
		stalled := make(chan struct{})
		resume := sync.OnceFunc(func() { close(stalled) })
		defer resume()
		slow, toSlow := s.player(bot.Options{Encrypted: encrypted, OnPacket: func(p uo.ServerPacket) {
			<-stalled
			message, _ := p.(uo.Message)
			got = append(got, message.Text)
		}})
		healthy, toHealthy := s.player(bot.Options{})
		for i := range messages {
			if i == messages*5/6 {
				if written := s.Stats().BytesOut; written >= uint64(i*len(bulk.Text)) {
					t.Fatalf("the socket took all of %d bytes, so nothing had to wait", written)
				}
				resume()
			}
			want = append(want, fmt.Sprint(i, bulk.Text))
			server.Send(toSlow, uo.Message{Text: want[i]})
			toSlow.Flush()
			server.Send(toHealthy, uo.Ping{})
			toHealthy.Flush()
			s.must(healthy.WaitFor(s.ctx, func(v *bot.View) bool { return v.Pongs > i }))
		}
		toSlow.Close("done")
		if <-slow.Done(); !slices.Equal(got, want) {
			t.Errorf("encrypted %v: %d of %d messages came, or not as they were sent", encrypted, len(got), messages)
		}
	}
}

// BenchmarkFlush is one small write to one of many sockets, from Flush until the kernel has it.
func BenchmarkFlush(b *testing.B) {
	s := listening(b, server.Config{})
	sessions := make([]*server.Session, 500)
	for i := range sessions {
		_, sessions[i] = s.rawPlayer()
	}
	packet := uo.Message{Text: strings.Repeat("x", 8)}
	size, due := uint64(len(uo.Compress(nil, packet.Append(nil, uo.Latest)))), s.Stats().BytesOut
	for i := 0; b.Loop(); i++ {
		session := sessions[i%len(sessions)]
		server.Send(session, packet)
		session.Flush()
		if due += size; session == sessions[len(sessions)-1] {
			for s.Stats().BytesOut < due {
				time.Sleep(100 * time.Microsecond)
			}
		}
	}
}
