package guilds

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/death"
)

// Treaty is a change in how two guilds stand, which the first has brought about.
type Treaty struct {
	Guild, Other ecs.Entity
	// Change is allied, parted, war, peace, surrendered or disbanded.
	Change string
}

const noWar Refusal = "Your guilds are not at war."

// war is a guild's side of its war with another, or nil.
func (s *System) war(guild, enemy ecs.Entity) *War {
	if g := s.guilds.Get(guild); g != nil {
		return g.warWith(s.Store.SerialOf(enemy))
	}
	return nil
}

func (g *Guild) warWith(enemy components.Serial) *War {
	for i := range g.Wars {
		if g.Wars[i].Enemy == enemy {
			return &g.Wars[i]
		}
	}
	return nil
}

func (s *System) areAllied(a, b ecs.Entity) bool {
	return slices.Contains(s.guilds.Get(a).Alliance, s.Store.SerialOf(b))
}

func (s *System) checkWar(a, b ecs.Entity) Refusal {
	switch most := s.Rules.Guilds.WarsMax; {
	case s.war(a, b) != nil:
		return "Your guilds are at war already."
	case s.areAllied(a, b):
		return "Allies cannot be at war: leave the alliance first."
	case max(len(s.guilds.Get(a).Wars), len(s.guilds.Get(b).Wars)) >= most:
		return refuse("A guild wages at most %d wars at once.", most)
	}
	return ""
}

// sides sorts two guilds that would be allies into the one that takes the other in, with its alliance, and the newcomer.
func (s *System) sides(a, b ecs.Entity) (host ecs.Entity, alliance []components.Serial, newcomer ecs.Entity) {
	if len(s.guilds.Get(b).Alliance) > 0 {
		a, b = b, a
	}
	if alliance = s.guilds.Get(a).Alliance; len(alliance) == 0 {
		alliance = []components.Serial{s.Store.SerialOf(a)}
	}
	return a, alliance, b
}

func (s *System) checkAlliance(a, b ecs.Entity) Refusal {
	host, alliance, newcomer := s.sides(a, b)
	switch first := s.Store.Lookup(alliance[0]); {
	case s.areAllied(a, b):
		return "Your guilds are allied already."
	case len(s.guilds.Get(newcomer).Alliance) > 0:
		return "Both guilds are in alliances: one must leave its own first."
	case first != host:
		return refuse("Only %s, which leads the alliance, can take a guild into it.", s.name(first))
	case len(alliance) >= s.Rules.Guilds.AllianceMax:
		return refuse("An alliance has at most %d guilds.", s.Rules.Guilds.AllianceMax)
	}
	for _, ally := range alliance {
		if s.guilds.Get(newcomer).warWith(ally) != nil {
			return refuse("%s and %s are at war.", s.name(newcomer), s.name(s.Store.Lookup(ally)))
		}
	}
	return ""
}

// conclude carries out an offer that has been accepted.
func (s *System) conclude(from, to ecs.Entity, of Proposal) {
	switch of {
	case OfAlliance:
		_, alliance, newcomer := s.sides(from, to)
		s.setAlliance(append(slices.Clone(alliance), s.Store.SerialOf(newcomer)))
		for _, ally := range alliance {
			s.proclaim(Treaty{newcomer, s.Store.Lookup(ally), "allied"}, "%s and %s are now allies.")
		}
	case OfWar:
		for _, pair := range [][2]ecs.Entity{{from, to}, {to, from}} {
			g := s.guilds.Edit(pair[0])
			g.Wars = append(g.Wars, War{Enemy: s.Store.SerialOf(pair[1]), Since: s.now()})
		}
		s.proclaim(Treaty{from, to, "war"}, "%s and %s are now at war.")
	default:
		s.endWar(from, to, "peace", "%s and %s have made peace.")
	}
}

func (s *System) setAlliance(alliance []components.Serial) {
	for _, ally := range alliance {
		s.guilds.Edit(s.Store.Lookup(ally)).Alliance = slices.Clone(alliance)
	}
}

// LeaveAlliance takes a guild out of its alliance, which ends if one guild is left.
func (s *System) LeaveAlliance(guild ecs.Entity) Refusal {
	g := s.guilds.Get(guild)
	if g == nil || len(g.Alliance) == 0 {
		return "That guild is in no alliance."
	}
	rest := slices.DeleteFunc(slices.Clone(g.Alliance), func(ally components.Serial) bool { return ally == s.Store.SerialOf(guild) })
	s.guilds.Edit(guild).Alliance = nil
	if s.setAlliance(rest); len(rest) == 1 {
		s.guilds.Edit(s.Store.Lookup(rest[0])).Alliance = nil
	}
	for _, ally := range rest {
		s.endFights(guild, s.Store.Lookup(ally))
		s.proclaim(Treaty{guild, s.Store.Lookup(ally), "parted"}, "%s and %s are no longer allies.")
	}
	return ""
}

// Surrender ends a war without the enemy's leave.
func (s *System) Surrender(guild, enemy ecs.Entity) Refusal {
	if s.war(guild, enemy) == nil {
		return noWar
	}
	s.endWar(guild, enemy, "surrendered", "%s has surrendered to %s.")
	return ""
}

func (s *System) endWar(guild, enemy ecs.Entity, change, news string) {
	for _, pair := range [][2]ecs.Entity{{guild, enemy}, {enemy, guild}} {
		g := s.guilds.Edit(pair[0])
		g.Wars = slices.DeleteFunc(g.Wars, func(w War) bool { return w.Enemy == s.Store.SerialOf(pair[1]) })
	}
	s.endFights(guild, enemy)
	s.proclaim(Treaty{guild, enemy, change}, news)
}

// proclaim makes a treaty known. What the two had offered each other was meant for other times.
func (s *System) proclaim(t Treaty, news string) {
	for _, pair := range [][2]ecs.Entity{{t.Guild, t.Other}, {t.Other, t.Guild}} {
		s.dropOffers(pair[0], pair[1], OfAlliance, OfWar, OfPeace)
		s.announce(pair[0], news, s.name(t.Guild), s.name(t.Other))
		s.showAgain(pair[0])
	}
	s.OnTreaty.Emit(t)
}

func (s *System) countKill(k death.Killing) {
	if !s.members.Has(k.Victim) {
		return
	}
	victors := s.Of(s.Combat.Law.Answerable(k.Killer))
	if s.war(victors, s.Of(k.Victim)) != nil {
		s.guilds.Edit(victors).warWith(s.members.Get(k.Victim).Guild).Kills++
	}
}
