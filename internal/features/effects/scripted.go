package effects

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/expiry"
)

// The limits on the calls that are owed. Past them an effect is refused, but never its end.
const (
	callsPerEffectMax = 16
	owedBytesMax      = 64 << 20
	// overhead is about what a call, and each of its values, takes besides text.
	overhead = 64
)

// callTimer is the timer of an entity that holds owed calls.
const callTimer = "call"

// Why a script's effect is not applied, where that is the script's mistake.
var (
	errStackable = errors.New("an item that stacks cannot have an effect")
	errBacklog   = fmt.Errorf("its on_start and on_end are %d calls behind on this entity, or too far behind on all", callsPerEffectMax)
)

// Declared is an effect of the running scripts. Its values are in the scripts' component of the same name.
type Declared struct {
	Icon, Title      string
	SurvivesDeath    bool
	HasStart, HasEnd bool
	// Run makes a call as expiry.Ringer does.
	Run func(of components.Serial, call Call, done func()) (waits bool)
}

type scripted struct {
	declared  map[string]*Declared
	tickets   map[subject]ecs.Entity // the holders of the owed calls
	owedBytes int
	missed    map[string]bool // the undeclared effects that the log has told of
}

type subject struct {
	of     components.Serial
	effect string
}

// Declare makes an effect known, once its component is.
func (s *System) Declare(name string, d *Declared) {
	s.declared[name] = d
	delete(s.missed, name)
	component := s.Store.Custom(name).Record
	for _, e := range s.Store.World.Query(component).Entities() {
		if s.changed(e); !s.Has(e, name) { // it was a plain component, and would never end
			component.Remove(e)
		}
	}
}

// Undeclare forgets an effect's icon and hooks. Those that are running go on to their ends.
func (s *System) Undeclare(name string) {
	delete(s.declared, name)
	for _, player := range s.Store.World.Query(s.Store.Custom(name).Record, s.Store.Player).Entities() {
		s.changed(player)
	}
}

func (s *System) outlivesDeath(mobile ecs.Entity, name string) bool {
	d := s.declared[name]
	return d != nil && d.SurvivesDeath && s.Store.Player.Has(mobile)
}

// Admits reports whether e may be given a declared effect.
func (s *System) Admits(e ecs.Entity, name string) (bool, error) {
	backlog := components.ValueOf(s.owed, s.tickets[subject{s.Store.SerialOf(e), name}]).Calls
	switch {
	case !s.Store.Serial.Has(e) || s.Has(e, name):
		return false, nil
	case s.Store.Mobile.Has(e) && s.Store.IsDead(e) && !s.outlivesDeath(e, name):
		return false, nil
	case s.Store.Item.Has(e) && s.Kinds.Traits(e).Stackable:
		return false, errStackable
	case len(backlog) >= callsPerEffectMax || s.owedBytes >= owedBytesMax:
		return false, errBacklog
	}
	return true, nil
}

// Apply starts a declared effect on an entity that admits it, and has just been given its component.
func (s *System) Apply(e ecs.Entity, name string, lasts time.Duration) {
	s.start(e, name, 0, lasts)
	if s.declared[name].HasStart {
		s.owe(e, name, "")
	}
}

func (s *System) endScripted(e ecs.Entity, name string, why Reason) {
	custom := s.Store.Custom(name)
	if custom == nil {
		return
	}
	// One that is not declared may get its on_end back with the next reload.
	if d := s.declared[name]; d == nil || d.HasEnd {
		s.owe(e, name, why)
	}
	custom.Record.Remove(e)
}

func (s *System) owe(e ecs.Entity, name string, why Reason) {
	key, call := subject{s.Store.SerialOf(e), name}, Call{why, s.Store.Custom(name).Values(e)}
	ticket, has := s.tickets[key]
	if !has {
		ticket = s.Store.CreateRecord(s.owed, s.Store.Timers)
		s.tickets[key] = ticket
		s.Expiry.StartTimer(ticket, callTimer, 0)
	}
	s.owed.Set(ticket, owed{key.of, name, append(s.owed.Get(ticket).Calls, call)})
	s.owedBytes += call.size()
}

func (c Call) size() int {
	size := overhead
	for _, value := range c.Values {
		text, _ := value.(string)
		size += overhead + len(text)
	}
	return size
}

func (s *System) restoreCalls() {
	for _, ticket := range s.Store.World.Query(s.owed).Entities() {
		o := s.owed.Get(ticket)
		s.tickets[subject{o.Of, o.Effect}] = ticket
		for _, call := range o.Calls {
			s.owedBytes += call.size()
		}
	}
}

// ring makes the first of the calls that an entity holds, once scripts can reach the one that they are about.
func (s *System) ring(due expiry.Due) expiry.Outcome {
	o := s.owed.Get(due.Entity)
	if o == nil {
		return expiry.Outcome{}
	}
	d, holder := s.declared[o.Effect], s.Inventory.Holder(s.Store.Lookup(o.Of))
	switch {
	case s.Store.Shelved(o.Of):
		return expiry.Outcome{Broken: true}
	case s.Store.Mobile.Has(holder) && !s.Store.Position.Has(holder):
		return expiry.Outcome{Absent: holder}
	case d == nil:
		if !s.missed[o.Effect] {
			s.missed[o.Effect] = true
			s.Log.Warn().Str("effect", o.Effect).Msg("an effect has ended that no script declares, and its on_end waits until one does")
		}
		return expiry.Outcome{Broken: true}
	}
	return expiry.Outcome{Rung: true, Waits: d.Run(o.Of, o.Calls[0], sync.OnceFunc(func() { s.discharge(due.Entity) }))}
}

// discharge takes the first call off the list.
func (s *System) discharge(ticket ecs.Entity) {
	o := s.owed.Edit(ticket)
	s.owedBytes -= o.Calls[0].size()
	if o.Calls = slices.Delete(o.Calls, 0, 1); len(o.Calls) > 0 {
		s.Expiry.StartTimer(ticket, callTimer, 0)
		return
	}
	delete(s.tickets, subject{o.Of, o.Effect})
	s.Factory.Delete(ticket)
}
