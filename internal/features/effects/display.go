package effects

import (
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/internal/buffs"
	"moonstone/systems/report"
)

// drift is by how much an icon's end must move for the client to be told. That of a poison moves a little at each bout.
const drift = 1000 // milliseconds

// buffReport shows an icon in the player's buff window or, with no title, takes it away.
type buffReport struct {
	report.Essential
	icon  uint16
	title string
	left  time.Duration
}

// lightReport is the light that the player sees by.
type lightReport struct {
	report.Essential
	level int32
}

// display keeps each client in step with its player's effects, by at most one packet for an icon in a tick.
type display struct {
	stale map[ecs.Entity]struct{}
	shown map[ecs.Entity]shown
}

type shown struct {
	icons []icon
	light int32
}

// icon stands for all the effects that share a picture, and lasts as long as any.
type icon struct {
	number uint16
	title  string
	until  int64
}

func find(icons []icon, number uint16) int {
	return slices.IndexFunc(icons, func(i icon) bool { return i.number == number })
}

func (s *System) changed(e ecs.Entity) {
	if s.Store.Player.Has(e) {
		s.stale[e] = struct{}{}
	}
}

// showAnew follows a client's coming or going, after which it shows nothing.
func (s *System) showAnew(player ecs.Entity) {
	delete(s.shown, player)
	s.changed(player)
}

func (s *System) show() {
	for player := range s.stale {
		if s.Store.Position.Has(player) {
			s.update(player, s.shown[player], s.toShow(player))
		}
	}
	clear(s.stale)
}

func (s *System) toShow(player ecs.Entity) (now shown) {
	for _, effect := range s.All(player) {
		if effect.Name == nightSight {
			now.light = effect.Level
		}
		var picture, title string
		if own, isBuiltIn := builtIn[effect.Name]; isBuiltIn {
			picture, title = own.icon, own.title(effect.Level)
		} else if d := s.declared[effect.Name]; d != nil {
			picture, title = d.Icon, d.Title
		}
		number := buffs.Named(picture).Number
		if i := find(now.icons, number); i >= 0 {
			now.icons[i] = icon{number, now.icons[i].title + ", " + title, max(now.icons[i].until, effect.Until)}
		} else if number != 0 {
			now.icons = append(now.icons, icon{number, title, effect.Until})
		}
	}
	return now
}

func (s *System) update(player ecs.Entity, was, now shown) {
	for _, old := range was.icons {
		if find(now.icons, old.number) < 0 {
			s.Outbox.To(player, buffReport{icon: old.number})
		}
	}
	for n, wanted := range now.icons {
		if i := find(was.icons, wanted.number); i >= 0 {
			if old := was.icons[i]; old.title == wanted.title && max(old.until-wanted.until, wanted.until-old.until) < drift {
				now.icons[n] = old
				continue
			}
		}
		s.Outbox.To(player, buffReport{icon: wanted.number, title: wanted.title, left: s.Left(Effect{Until: wanted.until})})
	}
	if now.light != was.light {
		s.Outbox.To(player, lightReport{level: now.light})
	}
	s.shown[player] = now
}
