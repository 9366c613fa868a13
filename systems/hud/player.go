package hud

import (
	"cmp"
	"fmt"
	"strconv"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// draws is ownerdraws or feeders, by name.
type draws = map[string]func(ecs.Entity) Value

func text(s string) Value    { return Value{Cell: Cell{Text: s}} }
func number(n int) Value     { return text(strconv.Itoa(n)) }
func icon(name string) Value { return Value{Cell: Cell{Icon: name}} }

// Bar is so much of a whole, with both numbers as its text.
func Bar(now, most float64) Cell {
	return Cell{Bar: true, Fill: min(1, max(0, now/max(most, 1e-9))), Text: fmt.Sprintf("%.10g / %.10g", now, most)}
}

func poolBar(pool components.Pool) Value {
	return Value{Cell: Bar(float64(pool.Now), float64(pool.Max))}
}

func (s *System) playerOwnerdraws() draws {
	stats := s.Store.Stats
	armour := func(ecs.Entity) Value { return icon("armour") }
	ammunition := func(p ecs.Entity) Value {
		_, stack := s.Combat.Ammunition(p)
		return s.picture(stack)
	}
	return draws{
		"CG_PLAYER_HEALTH":       func(p ecs.Entity) Value { return number(int(stats.Get(p).Hits.Now)) },
		"CG_PLAYER_ARMOR_VALUE":  func(p ecs.Entity) Value { return number(s.Combat.Armour(p)) },
		"CG_PLAYER_ARMOR_ICON":   armour,
		"CG_PLAYER_ARMOR_ICON2D": armour,
		"CG_PLAYER_AMMO_ICON":    ammunition,
		"CG_PLAYER_AMMO_ICON2D":  ammunition,
		"CG_PLAYER_AMMO_VALUE":   s.ammunitionCount,
		"CG_PLAYER_HEAD":         s.head,
		"CG_PLAYER_LOCATION":     s.location,
		"CG_PLAYER_STATUS":       s.status,
		"CG_PLAYER_ITEM":         func(p ecs.Entity) Value { return s.picture(cmp.Or(s.Inventory.InHand(p), s.Combat.Arms(p).Item)) },
		"CG_AREA_POWERUP":        s.powerups,
		"CG_KILLER": func(p ecs.Entity) Value {
			if killer := s.Store.LastKiller.Get(p); killer != nil {
				return text(killer.Name)
			}
			return Value{}
		},
		"MS_PLAYER_NAME": s.name,
		"MS_HEALTH_BAR":  func(p ecs.Entity) Value { return poolBar(stats.Get(p).Hits) },
		"MS_MANA_BAR":    func(p ecs.Entity) Value { return poolBar(stats.Get(p).Mana) },
		"MS_STAMINA_BAR": func(p ecs.Entity) Value { return poolBar(stats.Get(p).Stamina) },
		"MS_PLAYER_GOLD": func(p ecs.Entity) Value { return text(fmt.Sprintf("%d gold", s.Inventory.Gold(p))) },
		"MS_PLAYER_WEIGHT": func(p ecs.Entity) Value {
			return text(fmt.Sprintf("%d / %d stones", s.Inventory.Stones(p), s.Inventory.StonesMax(p)))
		},
	}
}

// targetOwnerdraws show of the current target only what the player could see by looking.
func (s *System) targetOwnerdraws() draws {
	all := draws{
		"CG_SELECTEDPLAYER_HEAD":     s.head,
		"CG_SELECTEDPLAYER_NAME":     s.name,
		"CG_SELECTEDPLAYER_LOCATION": s.location,
		"CG_SELECTEDPLAYER_STATUS":   s.status,
		"CG_SELECTEDPLAYER_WEAPON":   func(e ecs.Entity) Value { return s.picture(s.Combat.Arms(e).Item) },
		"CG_SELECTEDPLAYER_HEALTH":   func(e ecs.Entity) Value { return number(s.healthPercent(e)) },
		"CG_SELECTEDPLAYER_ARMOR": func(e ecs.Entity) Value {
			if s.Store.Player.Has(e) { // a player's is all worn, and an NPC's hide is its secret
				return number(s.Combat.Armour(e))
			}
			return text("?")
		},
		"CG_SELECTEDPLAYER_POWERUP": func(e ecs.Entity) Value {
			if rows := s.powerups(e).Rows; len(rows) > 0 {
				return icon(rows[0][0].Icon)
			}
			return Value{}
		},
		"MS_TARGET_BAR": func(e ecs.Entity) Value {
			percent := s.healthPercent(e)
			return Value{Cell: Cell{Bar: true, Fill: float64(percent) / 100, Text: fmt.Sprintf("%d%%", percent)}}
		},
	}
	for name, draw := range all {
		all[name] = func(p ecs.Entity) Value {
			if target := s.target(p); !target.IsZero() {
				return draw(target)
			}
			return Value{}
		}
	}
	return all
}

func (s *System) playerFlags() map[string]func(ecs.Entity) bool {
	const criticalPercent = 25
	return map[string]func(ecs.Entity) bool{
		"CG_SHOW_HEALTHCRITICAL": func(p ecs.Entity) bool { return s.healthPercent(p) < criticalPercent },
		"CG_SHOW_HEALTHOK":       func(p ecs.Entity) bool { return s.healthPercent(p) >= criticalPercent },
		"MS_SHOW_TARGET":         func(p ecs.Entity) bool { return !s.target(p).IsZero() },
		"MS_SHOW_DEAD":           func(p ecs.Entity) bool { return s.Store.IsDead(p) },
		only2D:                   func(ecs.Entity) bool { return true },
		// The shard has no voice chat, LAN mode or mines, though a script may give these a meaning.
		"CG_SHOW_DURINGINCOMINGVOICE": never, "CG_SHOW_LANPLAYONLY": never, "CG_SHOW_MINED": never,
	}
}

func never(ecs.Entity) bool { return false }

// target is whom the player fights, while that mobile is in view.
func (s *System) target(p ecs.Entity) ecs.Entity {
	if target := s.Combat.Target(p); s.sees(p, target) {
		return target
	}
	return ecs.Entity{}
}

func (s *System) sees(p, e ecs.Entity) bool {
	at := s.Store.Position.Get(e)
	return at != nil && at.Place().Within(s.Store.Position.Get(p).Place(), s.ViewRange) && s.Kinds.Shows(p, e)
}

func (s *System) healthPercent(e ecs.Entity) int {
	hits := s.Store.Stats.Get(e).Hits
	return int(hits.Now) * 100 / max(1, int(hits.Max))
}

func (s *System) name(e ecs.Entity) Value { return text(s.Kinds.Name(e)) }

func (s *System) head(e ecs.Entity) Value {
	mobile := s.Store.Mobile.Get(e)
	return Value{Cell: Cell{Body: mobile.Body, Hue: mobile.Hue}}
}

func (s *System) picture(e ecs.Entity) Value {
	if item := s.Store.Item.Get(e); item != nil {
		return Value{Cell: Cell{Graphic: item.Graphic, Hue: item.Hue}}
	}
	return Value{}
}

// facetTitles names the land outside every region.
var facetTitles = [geo.Facets]string{"Felucca", "Trammel", "Ilshenar", "Malas", "Tokuno", "Ter Mur"}

func (s *System) location(e ecs.Entity) Value {
	at := s.Store.Position.Get(e).Place()
	return text(fmt.Sprintf("%s  %d, %d", cmp.Or(s.Regions.At(at).Name, facetTitles[at.Facet]), at.X, at.Y))
}

func (s *System) status(e ecs.Entity) Value {
	switch mobile := s.Store.Mobile.Get(e); {
	case mobile.Is(components.Dead):
		return icon("dead")
	case mobile.Is(components.WarMode):
		return icon("war")
	}
	return icon("peace")
}

// ammunitionCount is empty for a weapon that needs none.
func (s *System) ammunitionCount(p ecs.Entity) Value {
	weapon := s.Combat.Arms(p).Weapon
	if weapon == nil || weapon.WeaponType.Value != template.Bow && weapon.WeaponType.Value != template.Crossbow {
		return Value{}
	}
	count, _ := s.Combat.Ammunition(p)
	return number(count)
}

// powerups is a row for each that a match has given the mobile, and for each of its conditions, with
// the seconds left.
func (s *System) powerups(e ecs.Entity) (v Value) {
	add := func(name string, until int64) {
		if left := until - s.Clock.Time().Unix(); until == 0 {
			v.Rows = append(v.Rows, []Cell{{Icon: name}})
		} else if left > 0 {
			v.Rows = append(v.Rows, []Cell{{Icon: name, Text: strconv.FormatInt(left, 10)}})
		}
	}
	for _, powerup := range s.Matches.seat(e).Powerups {
		add(powerup.Icon, powerup.Until)
	}
	if s.Store.Poison.Has(e) {
		add("poison", 0)
	}
	if criminal := s.Store.Criminal.Get(e); criminal != nil {
		add("criminal", criminal.Until)
	}
	if s.Store.Mobile.Get(e).Is(components.Hidden) {
		add("hidden", 0)
	}
	return v
}
