// Package gump shows gumps, and lets through only the replies that use the controls shown.
package gump

import (
	"errors"
	"hash/crc32"

	"moonstone/content/layout"
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
)

// OpenMax is how many gumps a player may have open. One more closes the oldest.
const OpenMax = 64

// ErrNoPlayer is a gump for something that is not a player in the world.
var ErrNoPlayer = errors.New("no such player is in the world")

// Gump is a dialog to show. Exactly one of its functions is called, once.
type Gump struct {
	// ID names it. Sending a gump closes the player's older one of the same ID or type id.
	ID string
	// Elements may begin with a layout.Window, for the position and the type id. By default the
	// type id follows from the ID.
	Elements []layout.Element
	Source   dialog.Source
	// OnReply gets a button other than 0 that has passed every check. No script is running.
	OnReply func(Reply)
	// OnClose may be nil.
	OnClose func(why dialog.Reason)
}

// Reply is a pressed button, or 0 for closing, with the ticked switches and the text entries.
type Reply struct {
	Button   int
	Switches []int
	Entries  []Entry
}

// Entry is the text in a text entry.
type Entry struct {
	ID   int
	Text string
}

type offer struct {
	dialog.Ending
	id       string
	shown    report.Gump
	controls controls
	onReply  func(Reply)
}

func (o *offer) Show(id uint32) report.Report {
	shown := o.shown
	o.shown.Layout, o.shown.Lines = "", nil
	shown.ID = id
	return shown
}

func (o *offer) Hide(dialog.Reason) report.Report { return report.GumpClosed{TypeID: o.shown.TypeID} }

func (o *offer) Replaces(older dialog.Offer) bool {
	other, ok := older.(*offer)
	return ok && (other.id == o.id || other.shown.TypeID == o.shown.TypeID)
}

// typeIDOf is the same at every run, for the players' macros, and clear of the client's own gumps.
func typeIDOf(id string) uint32 { return crc32.ChecksumIEEE([]byte(id))>>2 | 1<<30 }

// System keeps the players' open gumps.
type System struct{ desk *dialog.Desk }

// New makes the system.
func New(desk *dialog.Desk) *System { return &System{desk} }

// Send shows a gump. After an error nothing has changed, and neither of its functions is called.
func (s *System) Send(player ecs.Entity, g Gump) error {
	o := &offer{Ending: g.OnClose, id: g.ID, onReply: g.OnReply}
	var err error
	if o.shown, o.controls, err = compile(g.Elements, typeIDOf(g.ID)); err != nil {
		return err
	}
	if !s.desk.Open(player, g.Source, o) {
		return ErrNoPlayer
	}
	if _, oldest, count := dialog.Oldest[*offer](s.desk, player); count > OpenMax {
		s.desk.Close(player, dialog.ByServer, func(o dialog.Offer) bool { return o == oldest })
	}
	return nil
}

// Close closes the player's gump of that ID, and reports whether one was open.
func (s *System) Close(player ecs.Entity, id string, why dialog.Reason) bool {
	return s.desk.Close(player, why, func(open dialog.Offer) bool {
		o, ok := open.(*offer)
		return ok && o.id == id
	})
}

// Answer checks a client's reply to the gump that was sent under that serial and type id.
func (s *System) Answer(player ecs.Entity, serial, typeID uint32, r Reply) {
	o, ok := dialog.AnswerOrCancel(s.desk, player, serial, r.Button == 0, func(o *offer) bool {
		return o.shown.TypeID == typeID && (r.Button == 0 || o.controls.allow(r))
	})
	switch {
	case ok && r.Button == 0:
		o.End(dialog.ByPlayer)
	case ok:
		o.onReply(r)
	}
}
