package houses

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain"
	"moonstone/internal/features/magic"
	"moonstone/systems/carry"
	"moonstone/systems/movement"
	"moonstone/systems/reach"
	"moonstone/systems/travel"
	"moonstone/systems/use"
)

const (
	// signRange is from how many tiles a sign is read, at any height.
	signRange = 6
	// petPatrol is how often pets are looked for. Asking at each step would slow every NPC.
	petPatrol = 500 * time.Millisecond
)

// refusesStep keeps ghosts out as it does the living. Whoever is inside may walk on, and so out.
func (s *System) refusesStep(step movement.Stride) bool {
	from := s.Store.Position.Get(step.Player).Place()
	e := s.At(geo.Place{Point: from.Moved(step.Direction), Facet: from.Facet})
	return !e.IsZero() && s.At(from) != e && s.tell(step.Player, s.keepsOut(e, step.Player))
}

// tell reports whether there is a refusal, which a player is told.
func (s *System) tell(mobile ecs.Entity, refusal string) bool {
	if refusal != "" && s.Store.Player.Has(mobile) {
		s.Speech.Tell(mobile, refusal)
	}
	return refusal != ""
}

// barsTrip also shuts a gate that is older than the house on its far end.
func (s *System) barsTrip(trip travel.Trip) string {
	e := s.At(trip.To)
	why := s.keepsOut(e, trip.Traveller)
	if why == "" && !e.IsZero() && trip.Way == travel.Moongate && s.isUnderFloor(s.houses.Get(e), trip.To.Point) {
		return "A house has been built where that gate led."
	}
	return why
}

// checkArrival is for the jumps that ask nobody.
func (s *System) checkArrival(jump movement.Jump) {
	if e := s.of(jump.Mobile); !e.IsZero() {
		s.turnAway(e, jump.Mobile)
	}
}

// turnAway puts a player or a pet out of a house in which it may not be. Other NPCs are left to the doors.
func (s *System) turnAway(e, mobile ecs.Entity) {
	if why := s.keepsOut(e, mobile); why != "" && s.Store.Player.Has(s.Law.Answerable(mobile)) {
		s.putOut(e, mobile, why)
	}
}

// clear follows a change in who may be in a house.
func (s *System) clear(e ecs.Entity) {
	for _, mobile := range s.mobilesIn(s.houses.Get(e)) {
		s.turnAway(e, mobile)
	}
	for _, item := range s.itemsIn(s.houses.Get(e)) {
		s.carryOutCorpse(item)
	}
}

// carryOutCorpse moves a player's corpse out of a house in which that player could not reach it.
func (s *System) carryOutCorpse(item ecs.Entity) {
	corpse := s.Store.Corpse.Get(item)
	if corpse == nil || corpse.Template != 0 {
		return
	}
	if e, player := s.of(item), s.Store.Find(corpse.Of); s.Store.Player.Has(player) && !s.Admits(e, player) {
		s.Space.Put(item, components.PositionAt(s.doorstep(e), s.Store.Position.Get(item).Facing))
		if s.Store.Playing(player) {
			s.Speech.Tell(player, "Your corpse has been carried out to the house's sign.")
		}
	}
}

// admit judges one who appears in a house without having come in, and who may have left before it was built.
func (s *System) admit(e, mobile ecs.Entity) {
	if s.isUnderFloor(s.houses.Get(e), s.Store.Position.Get(mobile).Point()) {
		s.putOut(e, mobile, "A house has been built where you stood.")
	} else {
		s.turnAway(e, mobile)
	}
}

func (s *System) isUnderFloor(h *house, at geo.Point) bool {
	return !slices.ContainsFunc(s.partsAt(h, at), func(part terrain.Part) bool { return s.topOf(h, part) <= at.Z })
}

func (s *System) topOf(h *house, part terrain.Part) int {
	tile := s.tileOf(h, part)
	if tile.Flags&terrain.Bridge != 0 {
		return int(h.Site.Z) + int(part.Z) + int(tile.Height)/2
	}
	return int(h.Site.Z) + int(part.Z) + int(tile.Height)
}

// turnPetsAway looks for those in a fight at every tick, between their steps and their blows.
func (s *System) turnPetsAway() {
	if len(s.owned) == 0 {
		return
	}
	pets := s.fightingPets
	if s.Clock.Now()%s.Clock.Ticks(petPatrol) == 0 {
		pets = s.pets
	}
	var indoors []ecs.Entity
	for table := range pets.Tables {
		for _, pet := range table.Entities() {
			if !s.of(pet).IsZero() {
				indoors = append(indoors, pet)
			}
		}
	}
	for _, pet := range indoors {
		if e := s.of(pet); !e.IsZero() {
			s.admit(e, pet)
		}
	}
}

// doorstep is the free place outside a house that is nearest to its sign. Round one that is hemmed in there may be
// none, and then it is where new characters begin.
func (s *System) doorstep(e ecs.Entity) geo.Place {
	h := s.houses.Get(e)
	near := h.Site.Point()
	if sign := s.Store.Position.Get(h.Sign); sign != nil {
		near.X, near.Y = int(sign.X), int(sign.Y)
	}
	if outside, found := s.Structures.Outside(e, near, nav.Walks); found {
		return outside
	}
	return s.Roster.StartPlace()
}

func (s *System) putOut(e, mobile ecs.Entity, why string) {
	s.tell(mobile, why)
	s.Movement.Teleport(mobile, s.doorstep(e))
}

// refusesSpell keeps a stranger's magic off the floors, the doors and the chests of a house, even of a public one.
func (s *System) refusesSpell(cast magic.Cast) bool {
	var e ecs.Entity
	switch target := cast.Target.Entity; {
	case cast.Spell.Target == template.TargetLocation:
		e = s.At(cast.Target.Place)
	case s.fittings.Has(target):
		e = s.fittings.Get(target).House
	case s.Store.Item.Has(target) && s.Kinds.Traits(target).Container && s.isKept(s.Inventory.Holder(target)):
		e = s.of(s.Inventory.Holder(target))
	}
	return s.houses.Has(e) && s.authority(e, cast.Caster) < Friend && s.tell(cast.Caster, "That house keeps out the spells of strangers.")
}

func (s *System) refusesGround(drop carry.Handling) string {
	return s.keepsOut(s.At(drop.At), drop.Player)
}

// takesClick answers for the sign, which may hang out of reach, and says why the things in a closed house do nothing.
func (s *System) takesClick(click use.Click) bool {
	at := s.Store.Position.Get(click.On)
	if at == nil || len(s.owned) == 0 {
		return false
	}
	near := s.isStaff(click.Player) || s.Store.Position.Get(click.Player).Place().Within(at.Place(), signRange)
	f := s.fittings.Get(click.On)
	if f == nil || !s.houses.Has(f.House) {
		return near && s.tell(click.Player, s.keepsOut(s.At(at.Place()), click.Player))
	}
	e, isSign := f.House, s.houses.Get(f.House).Sign == click.On
	if near {
		s.visit(e, click.Player)
	}
	if isSign && near {
		s.onSign.Emit(caller{e, click.Player})
	} else if isSign {
		reach.TooFar.Explain(click.Player, s.Speech)
	}
	return isSign
}

// shelters is false for one who may not travel either, such as whoever has just attacked a player.
func (s *System) shelters(player ecs.Entity) bool {
	return s.Rules.Houses.SafeLogout && s.RankOf(s.of(player), player) >= Friend && s.Travel.Detains.Ask(player) == ""
}
