package main

import (
	"context"
	"encoding/json"
	"net"
	"strings"
	"testing"

	"moonstone/cmd/moonstone/bench"
	"moonstone/net/bot/swarm"
)

func listenOnLoopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

func TestBotsReportAndFailWhenNothingListens(t *testing.T) {
	listener := listenOnLoopback(t)
	listener.Close()
	out, err := moonstone(t, "bots", "--address", listener.Addr().String(), "--count", "2000", "--json")
	var r swarm.Report
	if json.Unmarshal([]byte(out), &r) != nil || r.Failed != 2000 || err == nil || !strings.Contains(err.Error(), "nothing listens") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestInterruptedBotsStillReport(t *testing.T) {
	listener := listenOnLoopback(t)
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		conn, err := listener.Accept()
		if interrupt(); err == nil {
			<-t.Context().Done()
			conn.Close()
		}
	}()
	var out, logs strings.Builder
	err := run(&environment{ctx: ctx, stdout: &out, stderr: &logs}, []string{"bots", "--address", listener.Addr().String()})
	if err != nil || !strings.Contains(out.String(), "0 of 100 connected, 0 failed") {
		t.Errorf("%v\n%s", err, out.String())
	}
}

func TestBotsRefuseBadFlags(t *testing.T) {
	address := listenOnLoopback(t).Addr().String()
	for _, flag := range []string{"--count=0", "--count=50001", "--duration=0s", "--ramp=0", "--roam=0", "--address=2593", "--prefix=" + strings.Repeat("x", 25)} {
		name, _, _ := strings.Cut(flag, "=")
		if _, err := moonstone(t, "bots", "--address", address, flag); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", flag, err)
		}
	}
}

func TestTheShardScenarioHasItsPopulationPartlyAsleepUnderRealBots(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs in real time")
	}
	out, err := moonstone(t, "bench", "--scenario", "shard", "--npcs", "1500", "--bots", "12", "--seconds", "1", "--json")
	var r bench.Result
	if err == nil {
		err = json.Unmarshal([]byte(out), &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	if r.Players != 12 || r.Alive < 1400 || r.Awake == 0 || r.Awake > 1000 || r.Thinks == 0 || r.Steps == 0 || !r.Budgets || r.Bots.Steps < 12 || r.Bots.Err() != nil {
		t.Errorf("%s", out)
	}
}
