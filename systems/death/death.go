// Package death kills mobiles and raises them: corpses, ghosts, and what becomes of their things.
package death

import (
	"maps"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/carry"
	"moonstone/systems/condition"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/law"
	"moonstone/systems/movement"
	"moonstone/systems/report"
	"moonstone/systems/sense"
)

// corpsesPerTickMax is how many killed NPCs leave the world in a tick. The rest wait for the next.
const corpsesPerTickMax = 64

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Movement  *movement.System
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Carry     *carry.System
	Condition *condition.System
	Law       *law.System
	Senses    *sense.Senses
	Outbox    *report.Outbox
	Scripts   hook.Scripts
	// SenseRange is from how many tiles NPCs notice a death.
	SenseRange int
}

// Killing is a death. The killer or the corpse may be the zero Entity.
type Killing struct{ Victim, Killer, Corpse ecs.Entity }

// Rising is a return to life, from a corpse or from none.
type Rising struct{ Mobile, Corpse ecs.Entity }

// System kills and raises. Its events may come inside a script's call, so their listeners may post
// hooks but not ask them.
type System struct {
	Config
	// BeforeDeath spares the victim by an answer of true. Unlike the others, its listeners may change anything.
	BeforeDeath event.Question[Killing, bool]
	// OnDying comes while the victim is still alive and has all its things.
	OnDying event.Signal[Killing]
	// Vanishes keeps a victim from leaving a corpse, by an answer of true.
	Vanishes event.Question[ecs.Entity, bool]
	// OnDeath comes once the corpse exists. An NPC is deleted afterwards.
	OnDeath event.Signal[Killing]
	// BeforeRise keeps a ghost from being raised where it stands, by an answer of true. Whoever answers so tells it why.
	BeforeRise event.Question[ecs.Entity, bool]
	// OnRise tells of a mobile that lives again. A corpse that it rose from is deleted afterwards.
	OnRise event.Signal[Rising]

	// Deprecated: listen to OnDying.
	AboutToDie []func(victim, killer ecs.Entity)
	// Deprecated: listen to OnDeath.
	Died []func(victim, killer, corpse ecs.Entity)
	// Deprecated: listen to OnRise.
	Raised []func(mobile, corpse ecs.Entity)

	dying  *ecs.Query
	fallen map[components.Serial]fall
}

type fall struct {
	corpse components.Serial
	at     tick.Count
}

// New makes the system.
func New(config Config) *System {
	store := config.Store
	s := &System{Config: config, dying: store.World.Query(store.Dying, store.Position), fallen: map[components.Serial]fall{}}
	s.forwardToCallbacks()
	s.Inventory.Govern(s.corpsePolicy())
	return s
}

// Kill makes a player a ghost at once, and has the next Tick take an NPC away. It reports false for
// anything but a living mobile in the world, and for one that BeforeDeath spares.
func (s *System) Kill(victim, killer ecs.Entity) bool {
	if !s.Condition.IsAlive(victim) {
		return false
	}
	if !s.Store.Mobile.Has(killer) {
		killer = ecs.Entity{}
	}
	if s.BeforeDeath.Heard() && s.spares(Killing{Victim: victim, Killer: killer}) {
		return false
	}
	s.OnDying.Emit(Killing{Victim: victim, Killer: killer})
	if !s.Store.Player.Has(victim) {
		s.Store.Mobile.Edit(victim).Mark(components.Dead, true)
		s.Store.Stats.Edit(victim).Hits.Now = 0
		s.Store.Dying.Set(victim, components.Dying{Killer: s.Store.SerialOf(killer)})
		return true
	}
	s.Carry.Return(victim)
	s.discard(victim, template.DeathRobeID)
	corpse := s.fall(victim, killer, template.PlayerCorpseID)
	s.Store.LastKiller.Set(victim, components.LastKiller{Who: s.Store.SerialOf(killer), Name: s.Kinds.Name(killer)})
	s.Condition.SetWarMode(victim, false)
	s.Condition.MakeGhost(victim)
	s.Condition.Mark(victim, components.Hidden, true)
	s.clothe(victim, template.ShroudID)
	s.Law.Killed(victim)
	s.announce(victim, killer, corpse)
	return true
}

// spares asks BeforeDeath, and reports true also if a listener has left nobody to kill.
func (s *System) spares(k Killing) bool {
	spared := s.BeforeDeath.Ask(k)
	if !s.Condition.IsAlive(k.Victim) {
		return true
	}
	if stats := *s.Store.Stats.Get(k.Victim); spared && stats.Hits.Now == 0 {
		stats.Hits.Now = 1
		s.Condition.SetStats(k.Victim, stats)
	}
	return spared
}

// Tick turns the NPCs that have been killed into corpses.
func (s *System) Tick() {
	maps.DeleteFunc(s.fallen, func(_ components.Serial, f fall) bool { return !s.isFresh(f) })
	dying := s.dying.Entities()
	for _, npc := range dying[:min(len(dying), corpsesPerTickMax)] {
		if !s.Store.Position.Has(npc) {
			continue
		}
		killer := s.Store.Find(s.Store.Dying.Get(npc).Killer)
		corpse := s.fall(npc, killer, template.CorpseID)
		s.announce(npc, killer, corpse)
		s.Scripts.Ask(npc, hook.Death, s.argument(corpse), s.argument(killer))
		s.Factory.Delete(npc)
	}
}

// JustFell reports whether a mobile has only just fallen, and its corpse if it has one. Workers may ask.
func (s *System) JustFell(mobile components.Serial) (corpse components.Serial, fell bool) {
	f, fell := s.fallen[mobile]
	return f.corpse, fell && s.isFresh(f)
}

// isFresh allows for a fall between two ticks, which players are shown in the second.
func (s *System) isFresh(f fall) bool { return f.at >= s.Clock.Now()-1 }

// argument is an entity's serial for a hook, or nil.
func (s *System) argument(e ecs.Entity) any {
	if serial := s.Store.SerialOf(e); serial != 0 {
		return serial
	}
	return nil
}

func (s *System) announce(victim, killer, corpse ecs.Entity) {
	s.copyHair(victim, corpse)
	s.OnDeath.Emit(Killing{victim, killer, corpse})
	if !s.Scripts.Any(hook.MobileKilled) {
		return
	}
	facts := s.facts(victim, corpse)
	for _, witness := range s.Senses.Nearby(victim, s.SenseRange, sense.NPCs) {
		if s.Scripts.Has(witness.Entity, hook.MobileKilled) {
			s.Scripts.Post(witness.Entity, hook.MobileKilled, s.argument(victim), s.argument(killer), facts)
		}
	}
}

// facts is what witnesses are told of a victim, which may be gone before their hooks run.
func (s *System) facts(victim, corpse ecs.Entity) hook.Fields {
	at := s.Store.Position.Get(victim).Place()
	facts := hook.Fields{"name": s.Kinds.Name(victim), "corpse": s.argument(corpse), "map": int(at.Facet), "x": at.X, "y": at.Y, "z": at.Z}
	if id := s.Store.Symbols.ID(s.Store.Mobile.Get(victim).Template); id != "" {
		facts["template"] = id
	}
	return facts
}

// Resurrect raises a ghost where it stands. Given a corpse, it raises the ghost or the NPC there,
// with what the corpse holds. It gives the mobile, or the zero Entity if none is raised.
func (s *System) Resurrect(e ecs.Entity) ecs.Entity {
	mobile, corpse := e, ecs.Entity{}
	if remains := s.Store.Corpse.Get(e); remains != nil && s.Store.Position.Has(e) {
		mobile, corpse = s.Store.Find(remains.Of), e
		if remains.Template != 0 && mobile.IsZero() {
			return s.resurrectNPC(corpse, *remains)
		}
	}
	if !s.Store.Playing(mobile) || !s.Store.IsDead(mobile) || corpse.IsZero() && s.BeforeRise.Ask(mobile) {
		return ecs.Entity{}
	}
	s.Condition.Resurrect(mobile)
	s.discard(mobile, template.ShroudID)
	if corpse.IsZero() {
		s.clothe(mobile, template.DeathRobeID)
	} else {
		s.Movement.Teleport(mobile, s.Store.Position.Get(corpse).Place())
	}
	return s.rise(mobile, corpse)
}

// resurrectNPC makes an NPC anew from its template. It gets the corpse's things in place of new ones.
func (s *System) resurrectNPC(corpse ecs.Entity, remains components.Corpse) ecs.Entity {
	t := s.Kinds.Catalog().Mobile(s.Store.Symbols.ID(remains.Template))
	if t == nil || t.Abstract() {
		return ecs.Entity{}
	}
	npc := s.Factory.NPC(t, s.Store.Position.Get(corpse).Place())
	for _, item := range s.belongings(npc) {
		s.Factory.Delete(item)
	}
	s.Condition.Rename(npc, remains.Name)
	s.Condition.SetBody(npc, remains.Body)
	s.Condition.SetHue(npc, s.Store.Item.Get(corpse).Hue)
	return s.rise(npc, corpse)
}

func (s *System) rise(mobile, corpse ecs.Entity) ecs.Entity {
	if !corpse.IsZero() {
		s.reclaim(mobile, corpse)
	}
	s.OnRise.Emit(Rising{mobile, corpse})
	s.Factory.Delete(corpse)
	return mobile
}

// clothe puts a new robe of a template on a player who wears none.
func (s *System) clothe(player ecs.Entity, id string) {
	if t := s.Kinds.Catalog().Item(id); t != nil && s.Inventory.Worn(player, template.LayerOuterTorso).IsZero() {
		s.Inventory.Wear(s.Factory.Item(t.Roll(s.Store.Random.Get(player))), player, template.LayerOuterTorso)
	}
}

func (s *System) discard(player ecs.Entity, id string) {
	if robe := s.Inventory.Worn(player, template.LayerOuterTorso); s.Kinds.Is(robe, id) {
		s.Factory.Delete(robe)
	}
}
