package tests

import (
	"context"
	"fmt"
	"net/netip"
	"runtime"
	"strings"
	"testing"

	"moonstone/engine/ecs"
	"moonstone/net/bot"
	"moonstone/net/bot/swarm"
	"moonstone/net/uo"
)

func (h *hosted) swarm(ctx context.Context, count int, password string) *swarm.Swarm {
	bots := swarm.Start(ctx, swarm.Options{Address: h.Address(), Count: count, Prefix: "bot", Password: password, LoginsPerSecond: 1000, Roam: 5})
	h.tb.Cleanup(func() { bots.Stop() })
	<-bots.Entered()
	return bots
}

func (h *hosted) characters() (all []ecs.Entity) {
	h.do(func() { all = h.world.Store.World.Query(h.world.Store.Player).Entities() })
	return all
}

func TestBotsWalkTalkAndOpenMenusAndComeBackAsTheSameCharacters(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has more than one loopback address by default")
	}
	const count = 60 // more than one address may have
	h := host(t, cheapPasswords, nil)
	bots := h.swarm(t.Context(), count, hostedPassword)
	h.until("the bots to do everything", func() bool {
		r := bots.Report()
		return r.Steps > 2*count && r.Said > 0 && r.MenusOpened > 0
	})
	r := bots.Stop()
	if r.Err() != nil || r.Connected != count || r.Unanswered > 0 || r.Refused > r.Steps/4 || r.BytesSent < 7*r.Steps || r.BytesReceived < r.BytesSent ||
		r.AckP50MS <= 0 || r.AckP50MS > r.AckP99MS || r.AckP99MS > r.AckMaxMS {
		t.Errorf("%+v", r)
	}
	h.until("the bots to leave", func() bool { return strings.Count(h.log(), "left the world") == count })
	moved := 0
	for _, e := range h.characters() {
		h.do(func() {
			moved += min(1, h.world.Store.Player.Get(e).LeftAt.Point().Distance(h.world.Roster.StartPlace().Point))
		})
	}
	if moved < count/2 {
		t.Errorf("only %d bots left the start", moved)
	}

	if again := h.swarm(t.Context(), count, hostedPassword).Stop(); again.Connected != count || len(h.characters()) != count {
		t.Errorf("a second run left %d characters: %+v", len(h.characters()), again)
	}
}

func TestBotsThatAreRefusedNameTheSetting(t *testing.T) {
	t.Parallel()
	for settings, want := range map[string]string{
		"server.create_accounts = false": "server.create_accounts",
		"network.max_connections = 2":    "network.max_connections",
	} {
		r := host(t, cheapPasswords+settings, nil).swarm(t.Context(), 100, hostedPassword).Stop()
		if err := r.Err(); err == nil || !strings.Contains(err.Error(), want) || r.Connected+r.Failed != 100 || r.Connected > 2 {
			t.Errorf("with %s: %+v", settings, r)
		}
	}
}

func TestStepsThatAreNeverAnsweredCountAsSlowAndTheirBotsAsDropped(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords, nil)
	bots := h.swarm(t.Context(), 3, hostedPassword)
	h.do(func() { // the world stands still
		received := func() (packets uint64) {
			for _, session := range h.world.Clients.Sessions() {
				packets += session.PacketsReceived()
			}
			return packets
		}
		bots.Restart()
		before := received()
		h.until("steps to pile up", func() bool { return received() >= before+6 })
		h.world.Clients.Close("a test")
	})
	<-bots.Gone()
	if r := bots.Stop(); r.Dropped != 3 || r.Unanswered < 3 || r.AckP99MS < 2000 || !strings.Contains(r.Err().Error(), "hung up") {
		t.Errorf("%+v", r)
	}
}

func TestAmongManyClientsNewsWaitsATickButAnswersDoNot(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it needs five hundred logins")
	}
	h := host(t, cheapPasswords+"network.max_connections_per_address = 1000", nil)
	ann := h.enter(bot.Options{Account: "Ann"})
	for i := range 499 {
		_, err := h.dial(fmt.Sprint("idler", i), hostedPassword, netip.Addr{})
		h.must(err)
	}
	h.do(func() {
		h.until("everyone to arrive", func() bool { h.world.Tick(); return len(h.world.Clients.Sessions()) == 500 })
		session := h.world.Clients.Sessions()[0]
		sentInATick := func() uint64 {
			before := session.PacketsSent()
			h.world.Tick()
			return session.PacketsSent() - before
		}
		sentInATick()
		h.world.Speech.Broadcast("news")
		if first, second := sentInATick(), sentInATick(); first != 0 || second != 1 {
			t.Errorf("news sent %d packets in its tick and %d in the next", first, second)
		}
		for _, request := range []uo.ClientPacket{uo.Ping{}, uo.Step{}} {
			before := session.PacketsReceived()
			h.must(ann.Send(request))
			h.until("the request", func() bool { return session.PacketsReceived() > before })
			if sentInATick() == 0 {
				t.Errorf("the answer to %T waited", request)
			}
		}
	})
}
