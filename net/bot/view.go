package bot

import (
	"fmt"
	"slices"
	"strings"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

// maxFaults is how many faults are kept: the first ones, which explain the rest.
const maxFaults = 50

// View is what a client knows.
type View struct {
	Faults []error
	// Disconnected is why the connection ended: a RefusedError if the game login failed.
	Disconnected error

	Features   uo.FeatureFlags
	Listed     bool // the character list has come
	Characters uo.CharacterList

	Entered bool // the player exists
	InWorld bool // and the loading screen is gone
	// Self is the player, where its accepted steps have taken it.
	Self      uo.Mobile
	Facet     geo.Facet
	ViewRange int
	War       bool
	Skills    map[int]uo.Skill
	// StepsAccepted and StepsRejected count the server's answers, to turns too.
	StepsAccepted, StepsRejected int
	// Held is the item that the player has lifted, or 0.
	Held uint32

	Mobiles    map[uint32]uo.Mobile // all but the player
	Items      map[uint32]Item      // on the ground, worn and in containers
	Statuses   map[uint32]uo.Status
	Tooltips   map[uint32]uo.Tooltip
	Paperdolls map[uint32]uo.Paperdoll

	Darkness int
	Season   uint8
	Music    uint16
	Weather  uo.Weather // the zero value before it comes, and once the client has forgotten it
	Pongs    int

	// Journal is the latest packets that are events rather than state: speech, clilocs, sounds,
	// effects, animations, refusals and the like, oldest first.
	Journal []uo.ServerPacket

	Opponent uint32 // whom the player fights, or 0

	Trade Trade // the zero value while none is open

	Gumps []Gump // open, oldest first
	// These are nil until they are shown, and again once they are answered.
	ContextMenu *uo.ContextMenu
	Menu        *uo.Menu
	Cursor      *uo.TargetCursor
	Preview     uo.MultiCursor // the last cursor that showed a shape
	Prompt      *uo.Prompt

	options  *Options
	children map[uint32][]uint32
	walker   walker
	filled   uint32 // the closed container that the last packet filled
	replies  []uo.ClientPacket
}

// Item is an item that the client knows of.
type Item struct {
	Serial       uint32
	Graphic, Hue uint16
	Amount       int
	Parent       uint32    // its wearer or container, or 0 on the ground
	Layer        uo.Layer  // if it is worn
	At           geo.Point // on the ground or within its container
	Flags        uo.ItemFlags
	Multi        bool // it is a structure, and Graphic is its shape
	Open         bool
	Gump         uint16 // the window in which it was opened
}

func newView(o *Options) View {
	return View{
		options: o, ViewRange: uo.MaxViewRange,
		Skills: map[int]uo.Skill{}, Mobiles: map[uint32]uo.Mobile{}, Items: map[uint32]Item{},
		Statuses: map[uint32]uo.Status{}, Tooltips: map[uint32]uo.Tooltip{},
		Paperdolls: map[uint32]uo.Paperdoll{}, children: map[uint32][]uint32{},
	}
}

// Knows reports whether the serial is the player, or a mobile or an item in view.
func (v *View) Knows(serial uint32) bool {
	_, mobile := v.Mobiles[serial]
	_, item := v.Items[serial]
	return mobile || item || v.Entered && serial == v.Self.Serial
}

// Contents is what a container holds, a mobile wears or, for 0, lies on the ground, in the order shown.
func (v *View) Contents(parent uint32) []Item {
	var items []Item
	for _, serial := range v.children[parent] {
		items = append(items, v.Items[serial])
	}
	return items
}

// Worn is a mobile's item on a layer.
func (v *View) Worn(mobile uint32, layer uo.Layer) (Item, bool) {
	for _, serial := range v.children[mobile] {
		if item := v.Items[serial]; item.Layer == layer {
			return item, true
		}
	}
	return Item{}, false
}

// Entries is the journal's packets of one type, such as uo.Sound.
func Entries[P uo.ServerPacket](v *View) []P {
	var entries []P
	for _, entry := range v.Journal {
		if p, ok := entry.(P); ok {
			entries = append(entries, p)
		}
	}
	return entries
}

// Heard reports whether a message in the journal contains the text.
func (v *View) Heard(text string) bool {
	return slices.ContainsFunc(Entries[uo.Message](v), func(m uo.Message) bool { return strings.Contains(m.Text, text) })
}

// HeardCliloc reports whether the journal has the cliloc.
func (v *View) HeardCliloc(number uint32) bool {
	return slices.ContainsFunc(Entries[uo.Cliloc](v), func(c uo.Cliloc) bool { return c.Number == number })
}

func (v *View) fault(format string, args ...any) {
	if len(v.Faults) < maxFaults {
		v.Faults = append(v.Faults, fmt.Errorf(format, args...))
	}
}

// needs reports whether the client knows what a packet is about, and is a fault if not.
func (v *View) needs(serial uint32, p uo.ServerPacket) bool {
	known := v.Knows(serial)
	if !known {
		v.fault("%T refers to %#x, which the client does not know", p, serial)
	}
	return known
}

func (v *View) note(p uo.ServerPacket) {
	if len(v.Journal) >= v.options.JournalSize {
		v.Journal = v.Journal[1:]
	}
	v.Journal = append(v.Journal, p)
}

// requestIfCurious sends a request that only a curious bot makes.
func (v *View) requestIfCurious(requests ...uo.ClientPacket) {
	if v.options.Curious {
		v.replies = append(v.replies, requests...)
	}
}

func (v *View) apply(packet uo.ServerPacket) {
	filled := v.filled
	v.filled = 0
	switch packet.(type) {
	case uo.PlacePlayer, uo.StepRejected, uo.DeathScreen:
		v.Weather = uo.Weather{}
	}
	switch {
	case v.applyLogin(packet):
	case !v.Entered:
		v.fault("%T came before EnterWorld", packet)
	case v.applyMovement(packet), v.applyThings(packet, filled), v.applyStatus(packet), v.applyDialogs(packet), v.applyTrade(packet):
	default:
		v.applyCombat(packet)
		v.note(packet)
	}
}

// applyLogin takes the packets that may come before the player exists.
func (v *View) applyLogin(packet uo.ServerPacket) bool {
	switch p := packet.(type) {
	case uo.Unknown:
	case uo.LoginRefused:
		v.Disconnected = RefusedError(p)
	case uo.VersionRequest:
		v.replies = append(v.replies, uo.VersionReply{Text: v.options.Version.String()})
	case uo.Features:
		v.Features = p.Flags
	case uo.CharacterList:
		v.Listed, v.Characters = true, p
		if len(p.Cities) == 0 {
			v.fault("the character list has no city, so no character can be created")
		}
	case uo.CharacterListUpdate:
		v.Characters.Names = p.Names
	case uo.DeleteRefused, uo.Notice, uo.Professions:
		v.note(packet)
	case uo.Ping:
		v.Pongs++
	case uo.EnterWorld:
		v.forgetSurroundings()
		v.Entered, v.walker = true, walker{}
		v.Self = uo.Mobile{Serial: p.Serial, Body: p.Body, At: p.At, Facing: p.Facing}
	case uo.SetFacet:
		if p.Facet != v.Facet {
			v.forgetSurroundings()
		}
		v.Facet = p.Facet
	default:
		return false
	}
	return true
}

func (v *View) applyStatus(packet uo.ServerPacket) bool {
	switch p := packet.(type) {
	case uo.LoginComplete:
		v.InWorld = true
		v.requestIfCurious(uo.Query{Kind: uo.QueryStatus, Serial: v.Self.Serial},
			uo.Query{Kind: uo.QuerySkills, Serial: v.Self.Serial}, uo.ViewRange{Tiles: v.ViewRange})
	case uo.Status:
		if v.needs(p.Serial, packet) {
			v.Statuses[p.Serial] = p
		}
	case uo.Vital:
		v.changeStatus(p.Serial, func(s *uo.Status) { *[]*uo.Gauge{&s.Hits, &s.Mana, &s.Stamina}[p.Kind] = p.Gauge })
	case uo.Vitals:
		v.changeStatus(p.Serial, func(s *uo.Status) { s.Hits, s.Mana, s.Stamina = p.Hits, p.Mana, p.Stamina })
	case uo.SkillList:
		for _, skill := range p.Skills {
			v.Skills[skill.ID] = skill
		}
	case uo.Paperdoll:
		if v.needs(p.Serial, packet) {
			v.Paperdolls[p.Serial] = p
		}
	case uo.TooltipRevision:
		const marker = 0x40000000
		if have, ok := v.Tooltips[p.Serial]; !ok || have.Revision != p.Revision && have.Revision != p.Revision&^marker {
			v.requestIfCurious(uo.TooltipRequest{Serials: []uint32{p.Serial}})
		}
	case uo.Tooltip:
		if v.Knows(p.Serial) {
			v.Tooltips[p.Serial] = p
		}
	case uo.WarMode:
		v.War = p.War
	case uo.Light:
		v.Darkness = p.Darkness
	case uo.Season:
		v.Season = p.Season
	case uo.Music:
		v.Music = p.Track
	case uo.Weather:
		if v.InWorld {
			v.Weather = p
		}
	default:
		return false
	}
	return true
}

func (v *View) changeStatus(serial uint32, change func(*uo.Status)) {
	if v.Knows(serial) {
		status := v.Statuses[serial]
		change(&status)
		v.Statuses[serial] = status
	}
}
