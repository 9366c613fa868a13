package operator

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"moonstone/engine/store"
	"moonstone/internal/version"
	"moonstone/net/account"
	"moonstone/net/server"
	"moonstone/shard"
	"moonstone/systems/dialog"
)

const (
	namespace = "moonstone"
	// scrapesMax is how many scrapes are served at once. Past it, the answer is 503.
	scrapesMax = 4
)

// metric is a series, or a family of them with labels.
type metric struct {
	desc *prometheus.Desc
	kind prometheus.ValueType
}

func gauge(name, help string, label ...string) metric {
	return metric{prometheus.NewDesc(namespace+"_"+name, help, label, nil), prometheus.GaugeValue}
}

func counter(name, help string, label ...string) metric {
	return metric{gauge(name+"_total", help, label...).desc, prometheus.CounterValue}
}

// reading is a metric and how to read it from its source.
type reading[S any] struct {
	metric
	read func(S) float64
}

// worldReadings are taken after every tick, so each must be quick.
var worldReadings = []reading[*shard.Shard]{
	{gauge("entities", "Mobiles and items."), func(s *shard.Shard) float64 { return float64(s.Store.World.Len()) }},
	{gauge("npcs_awake", "NPCs that are thinking."), func(s *shard.Shard) float64 { return float64(s.Thinks.Stats().Awake) }},
	{counter("thinks", "Thinks of NPCs."), func(s *shard.Shard) float64 { return float64(s.Thinks.Stats().Thinks) }},
	{counter("thinks_deferred", "Thinks that a budget put off."), func(s *shard.Shard) float64 { return float64(s.Thinks.Stats().Deferred) }},
	{counter("path_searches", "Path searches."), func(s *shard.Shard) float64 { return float64(s.Pathing.Stats().Searches) }},
	{gauge("path_searches_waiting", "Path searches that wait for their turn."), func(s *shard.Shard) float64 { return float64(s.Pathing.Stats().Queued) }},
	{gauge("mobiles_regenerating", "Mobiles that are awake and getting hits, mana or stamina back."), func(s *shard.Shard) float64 { return float64(s.Condition.Regenerating()) }},
	{gauge("hooks_waiting", "Hooks and events that wait for their turn."), func(s *shard.Shard) float64 { waiting, _ := s.Scripts.Backlog(); return float64(waiting) }},
	{counter("hooks_dropped", "Hooks and events for which there was no room."), func(s *shard.Shard) float64 { _, dropped := s.Scripts.Backlog(); return float64(dropped) }},
	{gauge("timers_owed", "Items whose timer is due, and whose hook waits, has failed or cannot run."), func(s *shard.Shard) float64 { return float64(s.Expiry.Owed()) }},
	{counter("script_failures", "Calls of scripts that ended in an error."), func(s *shard.Shard) float64 { return float64(s.Scripts.Failures()) }},
}

var savingReadings = []reading[store.Status]{
	{gauge("checkpoint_age_seconds", "How old the saved world is."), func(s store.Status) float64 { return time.Since(s.LastGood).Seconds() }},
	{gauge("checkpoint_write_seconds", "How long the latest checkpoint took to write."), func(s store.Status) float64 { return s.Took.Seconds() }},
	{counter("checkpoints", "Checkpoints written."), func(s store.Status) float64 { return float64(s.Checkpoints) }},
	{counter("checkpoint_failures", "Checkpoints that failed."), func(s store.Status) float64 { return float64(s.Failures) }},
}

var serverReadings = []reading[server.Stats]{
	{gauge("connections", "Open client sockets."), func(s server.Stats) float64 { return float64(s.Connections) }},
	{gauge("sessions", "Clients that are logged in."), func(s server.Stats) float64 { return float64(s.Sessions) }},
	{counter("connections_opened", "Client sockets accepted."), func(s server.Stats) float64 { return float64(s.Opened) }},
	{counter("logins", "Finished logins."), func(s server.Stats) float64 { return float64(s.Logins) }},
	{counter("received_bytes", "Bytes from clients."), func(s server.Stats) float64 { return float64(s.BytesIn) }},
	{counter("sent_bytes", "Bytes to clients."), func(s server.Stats) float64 { return float64(s.BytesOut) }},
	{counter("packets_unknown", "Packets skipped as unknown."), func(s server.Stats) float64 { return float64(s.Unknown) }},
	{counter("packets_malformed", "Packets skipped as malformed."), func(s server.Stats) float64 { return float64(s.Malformed) }},
	{counter("packets_throttled", "Packets that waited for the limit on their pace."), func(s server.Stats) float64 { return float64(s.Throttled) }},
}

var (
	overlongTicks      = counter("ticks_overlong", "Ticks that took longer than their interval.")
	systemSeconds      = counter("system_seconds", "Time in each part of the tick.", "system")
	scriptSeconds      = counter("script_seconds", "Time in each script; sampled for a busy one.", "script")
	scriptCalls        = counter("script_calls", "Calls and resumptions of each script.", "script")
	scriptInstructions = counter("script_instructions", "Instructions of each script.", "script")
	visits             = counter("ecs_visits", "Visits of each ecs.system of the scripts.", "system")
	deferredVisits     = counter("ecs_visits_deferred", "Visits of each ecs.system that its budget put off.", "system")
	refusals           = counter("connections_refused", "Connections and logins refused or cut off.", "reason")
	refusedReplies     = counter("replies_refused", "Replies to dialogs that were refused.", "reason")
	buildInfo          = gauge("build_info", "Always 1: the labels say which program this is.", "commit", "save_format")
	loginsWaiting      = gauge("logins_waiting", "Logins that wait for their password to be checked.")
)

type scrape chan<- prometheus.Metric

// add leaves out a series whose label is not UTF-8, as a script's file name may not be.
func (s scrape) add(m metric, value float64, label ...string) {
	if sample, err := prometheus.NewConstMetric(m.desc, m.kind, value, label...); err == nil {
		s <- sample
	}
}

func (s scrape) addWorld(f figures) {
	s.add(overlongTicks, float64(f.overlong))
	for i, r := range worldReadings {
		s.add(r.metric, f.readings[i])
	}
	for cause, count := range f.refused {
		s.add(refusedReplies, float64(count), dialog.Cause(cause).String())
	}
	for _, phase := range f.phases {
		s.add(systemSeconds, phase.Took.Seconds(), phase.Name)
	}
	for _, system := range f.systems {
		s.add(visits, float64(system.Visits), system.Name)
		s.add(deferredVisits, float64(system.Deferred), system.Name)
	}
	for _, script := range f.scripts {
		s.add(scriptSeconds, script.Time.Seconds(), script.Script)
		s.add(scriptCalls, float64(script.Calls), script.Script)
		s.add(scriptInstructions, float64(script.Instructions), script.Script)
	}
}

func addReadings[S any](s scrape, readings []reading[S], source S) {
	for _, r := range readings {
		s.add(r.metric, r.read(source))
	}
}

func (s scrape) addServer(stats server.Stats) {
	addReadings(s, serverReadings, stats)
	for reason, count := range stats.Refusals {
		s.add(refusals, float64(count), string(reason))
	}
}

func metricsHandler(m *monitor, sockets *server.Server, gate *account.Gate) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), m.ticks,
		prometheus.CollectorFunc(func(out chan<- prometheus.Metric) {
			s := scrape(out)
			s.add(buildInfo, 1, version.Commit(), strconv.Itoa(version.SaveFormat))
			s.addWorld(m.snapshot())
			addReadings(s, savingReadings, m.world.Saver.Status())
			s.addServer(sockets.Stats())
			s.add(loginsWaiting, float64(gate.Waiting()))
		}),
	)
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: scrapesMax})
}
