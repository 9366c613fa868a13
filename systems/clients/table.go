package clients

import (
	"fmt"
	"reflect"
	"sync"

	"moonstone/engine/ecs"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// Table says what is done with each packet that a client sends, and each report that it is due. It is
// filled in before the first tick. To enter one thing twice is a mistake, and panics.
type Table struct {
	*Events
	*entries
	rank rank
}

type entries struct {
	server  *server.Server
	packets byType[*route]
	reports byType[*ranked[func(*Client, report.Report)]]
	states  int
	// undelivered is the types of report that have been logged as having no entry.
	undelivered sync.Map
}

func newTable(server *server.Server) *Table {
	return &Table{Events: &Events{}, entries: &entries{server: server}}
}

// Fallback is the same table, for entries that give way to any other feature's, such as a refusal in words.
func (t *Table) Fallback() *Table { return &Table{t.Events, t.entries, fallback} }

type rank uint8

const (
	usual rank = iota
	fallback
	ranks
)

// ranked is an entry, or else its fallback.
type ranked[F any] struct {
	run   F
	taken [ranks]bool
}

func (r *ranked[F]) filled() bool { return r.taken[usual] || r.taken[fallback] }

func (r *ranked[F]) enter(as rank, run F, what any) {
	if r.taken[as] {
		panic(fmt.Sprintf("clients: %v is in the table twice", what))
	}
	if r.taken[as] = true; as == usual || !r.taken[usual] {
		r.run = run
	}
}

// screens is where a client must be for a packet to count.
type screens uint8

const (
	inWorld screens = iota
	inLobby
	anyScreen
)

type handler = func(*Client, uo.ClientPacket)

// route is all that is entered for one type of packet.
type route struct {
	on         screens
	intercepts [ranks][]func(*Client, uo.ClientPacket) bool
	kindOf     func(uo.ClientPacket) uint32
	kinds      map[uint32]*ranked[handler]
	rest       ranked[handler]
}

func routeOf[P uo.ClientPacket](t *Table) *route {
	var packet P
	if t.packets.get(packet) == nil {
		t.packets.add(packet, &route{kinds: map[uint32]*ranked[handler]{}})
	}
	return t.packets.get(packet)
}

// Handle enters what is done with the packets of a type, from a client that is in the world. It runs in the tick.
func Handle[P uo.ClientPacket](t *Table, handle func(c *Client, p P)) {
	routeOf[P](t).rest.enter(t.rank, func(c *Client, p uo.ClientPacket) { handle(c, p.(P)) }, reflect.TypeFor[P]())
}

func handleOn[P uo.ClientPacket](t *Table, on screens, handle func(c *Client, p P)) {
	Handle(t, handle)
	routeOf[P](t).on = on
}

// HandleKind is Handle for one kind of a packet that has several uses. The other kinds go to Handle's entry.
func HandleKind[P uo.Multiplexed[K], K ~uint8 | ~uint16](t *Table, kind K, handle func(c *Client, p P)) {
	r := routeOf[P](t)
	r.kindOf = func(p uo.ClientPacket) uint32 { return uint32(p.(P).Variant()) }
	if r.kinds[uint32(kind)] == nil {
		r.kinds[uint32(kind)] = &ranked[handler]{}
	}
	what := fmt.Sprintf("%v of kind %X", reflect.TypeFor[P](), uint32(kind))
	r.kinds[uint32(kind)].enter(t.rank, func(c *Client, p uo.ClientPacket) { handle(c, p.(P)) }, what)
}

// HandleRaw is Handle for a packet that net/uo has no struct for, by its id or by 0xBF00 plus its subcommand.
// The body is what follows that and any length, as the client sent it.
func HandleRaw(t *Table, id uint16, handle func(c *Client, body []byte)) {
	if uo.HasStruct(id) {
		panic(fmt.Sprintf("clients: net/uo has a struct for packet %02X: use Handle", id))
	}
	HandleKind(t, id, func(c *Client, p uo.Unread) { handle(c, p.Body) })
	if t.server != nil {
		t.server.Expect(id)
	}
}

// Intercept shows a feature the packets of a type before their handler, in the order of the features.
// It takes one for itself by returning true.
func Intercept[P uo.ClientPacket](t *Table, take func(c *Client, p P) bool) {
	intercepts := &routeOf[P](t).intercepts[t.rank]
	*intercepts = append(*intercepts, func(c *Client, p uo.ClientPacket) bool { return take(c, p.(P)) })
}

// Queue runs players' requests later in the tick, and drops those of a player who has left. A dialog.Desk is one.
type Queue interface {
	Submit(player ecs.Entity, handle func())
}

// Queued has a handler wait its turn in a queue.
func Queued[P uo.ClientPacket](queue Queue, handle func(c *Client, p P)) func(*Client, P) {
	return func(c *Client, p P) { queue.Submit(c.player, func() { handle(c, p) }) }
}

// Ignore lists a type of packet as needing no answer, until a feature handles it.
func Ignore[P uo.ClientPacket](t *Table) { Handle(t.Fallback(), func(*Client, P) {}) }

func (c *Client) handle(packet uo.ClientPacket) {
	r := c.table.packets.get(packet)
	if r == nil || r.on != anyScreen && c.player.IsZero() != (r.on == inLobby) {
		return
	}
	for _, intercepts := range &r.intercepts {
		for _, take := range intercepts {
			if take(c, packet) {
				return
			}
		}
	}
	entry := &r.rest
	if r.kindOf != nil {
		if own := r.kinds[r.kindOf(packet)]; own != nil {
			entry = own
		}
	}
	if entry.filled() {
		entry.run(c, packet)
	}
}

// Deliver enters the packets that the reports of a type become. It runs on workers, for many clients
// side by side: it may read the world, and change only its client.
func Deliver[R report.Report](t *Table, deliver func(c *Client, r R)) {
	var sample R
	if t.reports.get(sample) == nil {
		t.reports.add(sample, &ranked[func(*Client, report.Report)]{})
	}
	t.reports.get(sample).enter(t.rank, func(c *Client, r report.Report) { deliver(c, r.(R)) }, reflect.TypeFor[R]())
}

// Deliver sends a report's packets now, ahead of those that wait in the outbox.
func (c *Client) Deliver(r report.Report) {
	if entry := c.table.reports.get(r); entry != nil {
		entry.run(c, r)
	} else if _, logged := c.table.undelivered.LoadOrStore(reflect.TypeOf(r), true); !logged {
		c.system.Log.Warn().Type("report", r).Msg("no feature delivers this report, so players do not get it")
	}
}

// Covered lists the types of packet and of report for which every value has an entry.
func (t *Table) Covered() (types []reflect.Type) {
	for kind, route := range t.packets.all {
		if route.rest.filled() {
			types = append(types, kind)
		}
	}
	for kind := range t.reports.all {
		types = append(types, kind)
	}
	return types
}
