package api

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/suggest"
)

// An enum is a read-only global table of numbers.
type enum struct {
	name    string
	members []member
}

type member struct {
	name  string
	value int
}

// newEnum reads members from a list of words. Each is one more than the last, from 0, unless it
// gives its own number, as in "Running=0x80".
func newEnum(name, words string) *enum {
	e, next := &enum{name: name}, 0
	for word := range strings.FieldsSeq(words) {
		word, number, numbered := strings.Cut(word, "=")
		if numbered {
			n, err := strconv.ParseInt(number, 0, 0)
			if err != nil {
				panic(err)
			}
			next = int(n)
		}
		e.members = append(e.members, member{word, next})
		next++
	}
	return e
}

// find is the number of the member with exactly that name. Maps and skills are also known as templates
// spell them.
func (e *enum) find(name string) (int, bool) {
	if e.name == "MapType" && len(name) < 32 {
		facet, ok := geo.ParseFacet(name)
		return int(facet), ok
	}
	for _, m := range e.members {
		if m.name == name {
			return m.value, true
		}
	}
	if e.name != "SkillType" || len(name) > 64 {
		return 0, false
	}
	bare := strings.ReplaceAll(name, "_", "")
	for _, m := range e.members {
		if len(m.name) == len(bare) && strings.EqualFold(m.name, bare) {
			return m.value, true
		}
	}
	return 0, false
}

func (e *enum) names() (names []string) {
	for _, m := range e.members {
		names = append(names, m.name)
	}
	return names
}

// lacks says that no member has a name, and which may be meant.
func (e *enum) lacks(name string) string {
	return fmt.Sprintf("%s has no member %.40q%s", e.name, name, suggest.Hint(name[:min(len(name), 128)], e.names()))
}

// has reports whether a member has that number.
func (e *enum) has(value int) bool {
	return slices.ContainsFunc(e.members, func(m member) bool { return m.value == value })
}

var (
	directionType = newEnum("DirectionType", "North NorthEast East SouthEast South SouthWest West NorthWest Running=0x80")
	mapType       = newEnum("MapType", "Felucca Trammel Ilshenar Malas Tokuno TerMur")
	skillType     = skillEnum()
	seasonType    = newEnum("SeasonType", "Spring Summer Fall Winter Desolation")
	weatherType   = newEnum("WeatherKindType", "Rain Storm Snow StormBrewing None=0xFF")
	musicType     = newEnum("MusicType", strings.Join(template.MusicNames, " ")+" NoMusic="+strconv.Itoa(int(template.NoMusic)))
)

var enums = []*enum{
	directionType, mapType, skillType, seasonType, weatherType, musicType,
	newEnum("BodyType", "Empty Monster Sea Animal Human Equipment"),
	newEnum("SpeechType", "Regular System Emote Whisper=8 Yell"),
	newEnum("SpeechKeywordType", `Withdraw Balance Bank Check Join Resign Guards=7 Stable Claim VendorBuy=0x3C Train=0x6C
		VendorSell=0x14D PetCome=0x155 PetDrop PetFollow=0x15A PetFriend PetGuard PetKill PetAttack PetStop=0x161 PetFollowMe=0x163
		AllCome AllFollow AllGuard AllStop AllKill AllAttack AllGuardMe=0x16B AllFollowMe PetRelease PetTransfer PetStay AllStay`),
	newEnum("BankResultType", `Ok NotEnoughGold TooMuch BackpackFull BankFull BadAmount NoPlayer NoBank Busy CheckTooSmall CheckTooBig
		NotInBank NotMoney`),
	newEnum("StableResultType", "Ok NotAPet NotYours TooFar Dying Full NoGold NoPlayer BadIndex Failed"),
	newEnum("PetObeyResultType", "Obeyed Disobeyed Wild NotYours"),
	newEnum("PetFeedResultType", "Fed AlreadyHappy WrongFood NotYours Bonded"),
	newEnum("PetResultType", "Ok NotAnNpc NotTamable AlreadyOwned TooManyFollowers NoPlayer"),
	newEnum("MonsterAnimationType", `Walk Stand Die1 Die2 Attack1 Attack2 Attack3 AttackBow AttackCrossbow AttackThrow GetHit Pillage Stomp
		Cast2 Cast3 BlockRight BlockLeft Fidget1 Fidget2 Fly TakeOff GetHitInAir`),
	newEnum("AnimalAnimationType", "Walk Run Stand Eat Alert Attack1 Attack2 GetHit Die1 Fidget1 Fidget2 LieDown Die2"),
	newEnum("HumanAnimationType", `Walk WalkArmed Run RunArmed Stand Fidget1 Fidget2 StandAttack1H StandAttack2H AttackSlash1H AttackPierce1H
		AttackBash1H AttackBash2H AttackSlash2H AttackPierce2H CombatAdvance Spell1 Spell2 AttackBow AttackCrossbow GetHit Die1 Die2
		MountedWalk MountedRun MountedStand MountedAttack MountedAttackBow MountedAttackCrossbow MountedAttack2H Block Punch Bow Salute Eat`),
	newEnum("EffectGraphicType", `Explosion=0x36B0 LargeFireball=0x36D4 SmallFireball=0x36E4 FireColumn=0x3709 Smoke=0x3728 Fizzle=0x3735
		SparkleBless=0x373A SparkleCurse=0x374A Sparkle=0x375A SparkleHeal=0x376A SmallBolt=0x379F Glow=0x37B9`),
	newEnum("EffectLayerType", "Head RightHand LeftHand Waist LeftFoot RightFoot CenterFeet=7 None=0xFF"),
	newEnum("EffectRenderModeType", "Normal Darken Lighten LightenMore Translucent TranslucentBright Negative"),
	newEnum("MoonPhaseType", "NewMoon WaxingCrescent FirstQuarter WaxingGibbous FullMoon WaningGibbous LastQuarter WaningCrescent"),
}

// skillEnum has each skill's name, and the other names that servers know it by, in PascalCase.
func skillEnum() *enum {
	e := &enum{name: "SkillType"}
	add := func(snake string, id int) {
		var name strings.Builder
		for word := range strings.SplitSeq(snake, "_") {
			name.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
		e.members = append(e.members, member{name.String(), id})
	}
	for id, name := range template.SkillNames {
		add(name, id)
	}
	for _, alias := range slices.Sorted(maps.Keys(template.SkillAliases)) {
		add(alias, int(template.SkillAliases[alias]))
	}
	return e
}
