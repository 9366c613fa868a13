package template

import (
	"slices"
	"strings"

	"moonstone/engine/geo"
)

// DefaultPriority is the priority of a region that has neither one of its own nor a parent.
const DefaultPriority = 50

// Region is a named part of a facet. What it does not state, it has from its parent.
type Region struct {
	Header
	Name     string // its own, or else its parent's, or else the id
	Facet    geo.Facet
	Areas    []Volume // never empty
	Priority int
	Depth    int // how many parents lie above it
	Guarded  bool
	Dungeon  bool // it is dark, and has no weather
	Music    Music
	// AlwaysAwake keeps the sectors that it touches awake with no player near.
	AlwaysAwake bool
	// Forbids is the ways of travel that are barred in it, and RuneName is what a rune marked there is called.
	Forbids  TravelRules
	RuneName string
	// TravelOnly is set if it does nothing but forbid, so that no place counts as being in it.
	TravelOnly bool
	Jail       bool
	Season     Optional[uint8] // unset: the map's
	Weather    string          // a profile's name; empty: the map's
	// Announced is the name of the place that players are told they enter and leave, if any.
	Announced string
}

// TravelRules is a set of the ways of travel by magic: bit i stands for TravelRuleNames[i].
type TravelRules uint8

// TravelRuleNames is a region's keys for them.
var TravelRuleNames = []string{"recall_in", "recall_out", "gate_in", "gate_out", "mark", "teleport_in", "teleport_out"}

// Volume is an area of tiles between two heights, both included.
type Volume struct {
	geo.Rect
	Z1, Z2 int
}

// Holds reports whether the point is inside.
func (v Volume) Holds(p geo.Point) bool { return v.Contains(p.X, p.Y) && p.Z >= v.Z1 && p.Z <= v.Z2 }

// Music is one of the client's tracks.
type Music uint16

// NoMusic is the track that silences the client.
const NoMusic Music = 0x1FFF

// MusicNames names each Music from 0.
var MusicNames = strings.Fields(`OldUlt01 Create1 DragFlit OldUlt02 OldUlt03 OldUlt04 OldUlt05 OldUlt06 Stones2 Britain1 Britain2
	Bucsden Jhelom LBCastle Linelle Magincia Minoc Ocllo Samlethe Serpents Skarabra Trinsic Vesper Wind Yew Cave01 Dungeon9 Forest_a
	InTown01 Jungle_a Mountn_a Plains_a Sailing Swamp_a Tavern01 Tavern02 Tavern03 Tavern04 Combat1 Combat2 Combat3 Approach Death
	Victory BTCastle Nujelm Dungeon2 Cove Moonglow Zento TokunoDungeon Taiko DreadHornArea ElfCity GrizzleDungeon MelisandesLair
	ParoxysmusLair GwennoConversation GoodEndGame GoodVsEvil GreatEarthSerpents Humanoids_U9 MinocNegative Paws SelimsBar
	SerpentIsleCombat_U7 ValoriaShips TheWanderer Castle Festival Honor Medieval BattleOnStones Docktown GargoyleQueen GenericCombat
	Holycity HumanLevel LoginLoop NorthernForestBattleonStones PrimevalLich QueenPalace RoyalCity SlasherVeil StygianAbyss
	StygianDragon Void CodexShrine AnvilStrikeInMinoc ASkaranLullaby BlackthornsMarch DupresNightInTrinsic FayaxionAndTheSix
	FlightOfTheNexus GalehavenJaunt JhelomToArms MidnightInYew MoonglowSonata NewMaginciaMarch NujelmWaltz SherrysSong
	StarlightInBritain TheVesperMist`)

// ParseMusic finds a track, or NoMusic, by name, ignoring case and underscores.
func ParseMusic(name string) (Music, bool) {
	name = strings.ReplaceAll(name, "_", "")
	is := func(known string) bool { return strings.EqualFold(strings.ReplaceAll(known, "_", ""), name) }
	if i := slices.IndexFunc(MusicNames, is); i >= 0 {
		return Music(i), true
	}
	return NoMusic, is("NoMusic")
}
