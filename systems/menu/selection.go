package menu

import (
	"math"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/dialog"
	"moonstone/systems/hook"
	"moonstone/systems/target"
)

// Kind is what sort of thing a menu is of.
type Kind uint8

// The kinds.
const (
	Player Kind = iota
	NPC
	Mount
	Door
	Item
	World // a tile of land, or a static
	Sky   // no tile
)

// KindNames names each Kind.
var KindNames = []string{"player", "npc", "mount", "door", "item", "world", "sky"}

// Screen is a point of a browser's window, from 0 to 1 each way.
type Screen struct{ X, Y float64 }

// Selection is what a player has pointed at, as it stood when it was last looked at.
type Selection struct {
	Kind Kind
	// Target is the zero Entity, with no Serial, for World and Sky.
	Player, Target ecs.Entity
	Serial         components.Serial
	// Record is the id of the target's template, if it has one.
	Record string
	// Origin is where the player is. Place is where the target, or whatever holds it, is; for Sky,
	// it is any place in the direction pointed.
	Origin, Place geo.Place
	// Walled says that a wall or a floor stands between the two.
	Walled bool

	who    components.Serial
	screen *Screen
}

// IsSelf reports whether the target is the player.
func (s Selection) IsSelf() bool { return s.Target == s.Player }

// Distance is the tiles from the player to the target. It means nothing for Sky.
func (s Selection) Distance() int { return s.Origin.Distance(s.Place.Point) }

// Look is the selection as it stands now. ok is false if the player has lost the target from view.
func (s *System) Look(sel Selection) (_ Selection, ok bool) {
	if !s.Store.Playing(sel.Player) {
		return sel, false
	}
	sel.who, sel.Origin = s.Store.SerialOf(sel.Player), s.Store.Position.Get(sel.Player).Place()
	switch {
	case sel.Kind == Sky:
		return sel, sel.Origin.Facet == sel.Place.Facet
	case sel.Kind == World:
	case !s.Desk.Handles(sel.Player, sel.Target):
		return sel, false
	default:
		sel.Serial, sel.Place = s.Store.SerialOf(sel.Target), s.Store.Position.Get(s.Desk.Holder(sel.Target)).Place()
		sel.Kind, sel.Record = s.classify(sel.Target)
	}
	ok = sel.Origin.Within(sel.Place, dialog.RangeMax)
	sel.Walled = ok && !s.Targets.Sees(sel.Player, target.Pick{Entity: sel.Target, Place: sel.Place})
	return sel, ok
}

func (s *System) classify(e ecs.Entity) (kind Kind, record string) {
	if t := s.Kinds.Mobile(e); t != nil {
		record = t.ID
	} else if t := s.Kinds.Item(e); t != nil {
		record = t.ID
	}
	switch {
	case s.Store.Player.Has(e):
		return Player, ""
	case s.Store.Mobile.Has(e) && s.Rideable.Ask(e):
		return Mount, record
	case s.Store.Mobile.Has(e):
		return NPC, record
	case s.Store.Door.Has(e):
		return Door, record
	}
	return Item, record
}

// Describe is the target as scripts are told of it.
func (s Selection) Describe() hook.Fields {
	target := hook.Fields{"kind": KindNames[s.Kind], "networked": s.Serial != 0, "is_local_player": s.IsSelf()}
	if s.Serial != 0 {
		target["serial"] = s.Serial
	}
	if s.Record != "" {
		target["record"] = s.Record
	}
	return target
}

// Context is the selection as scripts are told of it.
func (s Selection) Context() hook.Fields {
	dx, dy := float64(s.Place.X-s.Origin.X), float64(s.Place.Y-s.Origin.Y)
	if length := math.Hypot(dx, dy); length > 0 {
		dx, dy = dx/length, dy/length
	}
	context := hook.Fields{
		"player": s.who, "kind": KindNames[s.Kind], "target": s.Describe(),
		"hit": s.Kind != Sky, "has_surface": s.Kind != Sky && !s.IsSelf(), "max_distance": dialog.RangeMax,
		"origin": location(s.Origin), "direction": hook.Fields{"x": dx, "y": dy, "z": 0}, "position": location(s.Place),
	}
	if s.Kind == Sky {
		end := s.Origin
		end.X, end.Y = end.X+int(math.Round(dx*dialog.RangeMax)), end.Y+int(math.Round(dy*dialog.RangeMax))
		context["position"] = location(end)
	} else {
		context["player_distance"] = s.Distance()
	}
	if s.IsSelf() {
		context["kind"] = "self"
	}
	if s.screen != nil {
		context["screen"] = hook.Fields{"x": s.screen.X, "y": s.screen.Y}
	}
	return context
}

func location(p geo.Place) hook.Fields {
	return hook.Fields{"x": p.X, "y": p.Y, "z": p.Z, "map": int(p.Facet)}
}
