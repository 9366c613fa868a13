package template

// BodyType is the kind of a body, which decides its animations and some of a template's defaults.
type BodyType uint8

// The body types, numbered as scripts know them.
const (
	BodyEmpty BodyType = iota
	BodyMonster
	BodySea
	BodyAnimal
	BodyHuman
	BodyEquipment
)

// bodySpans lists the bodies that are not monsters, as the client's mobtypes.txt has them.
var bodySpans = [...][]Range{
	BodySea: {{144, 145}, {150, 151}},
	BodyAnimal: {
		{5, 6}, {23, 23}, {25, 25}, {27, 27}, {29, 29}, {34, 34}, {37, 37}, {52, 52}, {63, 65}, {81, 81},
		{88, 88}, {95, 95}, {97, 100}, {114, 122}, {127, 127}, {132, 134}, {167, 167}, {169, 171}, {177, 179},
		{187, 188}, {190, 195}, {200, 205}, {207, 214}, {216, 239}, {243, 243}, {246, 246}, {248, 248},
		{254, 254}, {276, 279}, {282, 284}, {290, 292}, {791, 791}, {793, 794}, {799, 799},
	},
	BodyHuman: {{183, 186}, {400, 403}, {605, 608}, {666, 667}, {694, 695}, {744, 745}, {750, 751}, {970, 970}, {987, 987}, {990, 991}, {994, 994}},
}

// TypeOfBody is the kind of a body id. Whatever is not known as human, animal or sea is a monster.
func TypeOfBody(body int) BodyType {
	if body <= 0 {
		return BodyEmpty
	}
	for kind, spans := range bodySpans {
		for _, span := range spans {
			if span.Min <= body && body <= span.Max {
				return BodyType(kind)
			}
		}
	}
	return BodyMonster
}

// Bodies is the kind of each body, by its id. The nil Bodies goes by TypeOfBody.
type Bodies []BodyType

// TypeOf is the kind of a body.
func (b Bodies) TypeOf(body uint16) BodyType {
	if int(body) < len(b) {
		return b[body]
	}
	return TypeOfBody(int(body))
}

// Race is a playable race, counted from 0.
type Race uint8

// The races.
const (
	Human Race = iota
	Elf
	Gargoyle
)

// RaceNames names each Race.
var RaceNames = []string{"human", "elf", "gargoyle"}

// Looks is how one gender of a race may look. The slices are shared: do not change them.
type Looks struct {
	Body, GhostBody    int
	SkinHues, HairHues []int // a skin hue carries SkinHueFlag
	Hair, Beards       []int // graphics; 0 is clean-shaven
}

// SkinHueFlag makes the client tint only the grey parts of a body.
const SkinHueFlag = 0x8000

// Looks is the choices for a gender, RandomGender counting as Male.
func (r Race) Looks(gender Gender) Looks {
	if gender == Female {
		return raceLooks[r][Female]
	}
	return raceLooks[r][Male]
}

// Body is the living body of a gender.
func (r Race) Body(gender Gender) int { return r.Looks(gender).Body }

var (
	humanSkin    = spread(SkinHueFlag, Range{1002, 1058})
	humanHair    = spread(0, Range{1102, 1149})
	gargoyleSkin = spread(SkinHueFlag, Range{1755, 1779})
	gargoyleHair = []int{0x6E0, 0x6E2, 0x6E4, 0x6EF, 0x6F1, 0x6F3, 0x709, 0x70B, 0x70D, 0x70F, 0x711, 0x763, 0x765, 0x768, 0x76B}
	elfSkin      = spread(SkinHueFlag, []Range{
		{0x0BF, 0x0BF}, {0x24D, 0x24F}, {0x353, 0x353}, {0x361, 0x361}, {0x367, 0x367}, {0x374, 0x376},
		{0x381, 0x385}, {0x389, 0x389}, {0x3DE, 0x3DE}, {0x3E5, 0x3E6}, {0x3E8, 0x3E9}, {0x430, 0x430},
		{0x4A7, 0x4A7}, {0x4DE, 0x4DE}, {0x51D, 0x51D}, {0x53F, 0x53F}, {0x579, 0x579}, {0x76B, 0x76D},
		{0x835, 0x835}, {0x903, 0x903},
	}...)
	elfHair = spread(0, []Range{
		{0x034, 0x039}, {0x058, 0x058}, {0x08E, 0x092}, {0x101, 0x101}, {0x128, 0x128}, {0x12F, 0x12F},
		{0x159, 0x15E}, {0x1BD, 0x1BD}, {0x1E4, 0x1E4}, {0x1F3, 0x1F3}, {0x207, 0x207}, {0x211, 0x211},
		{0x239, 0x239}, {0x251, 0x251}, {0x26C, 0x26C}, {0x2C3, 0x2C3}, {0x2C9, 0x2C9}, {0x31D, 0x326},
		{0x369, 0x369}, {0x386, 0x38A}, {0x59D, 0x59D}, {0x6B8, 0x6B8}, {0x725, 0x725}, {0x853, 0x853},
	}...)
)

var raceLooks = [...][2]Looks{
	Human: {
		{
			400, 402, humanSkin, humanHair,
			[]int{0x203B, 0x203C, 0x203D, 0x2044, 0x2045, 0x2047, 0x2048, 0x2049, 0x204A},
			[]int{0, 0x203E, 0x203F, 0x2040, 0x2041, 0x204B, 0x204C, 0x204D},
		},
		{401, 403, humanSkin, humanHair, []int{0x203B, 0x203C, 0x203D, 0x2044, 0x2045, 0x2046, 0x2047, 0x2049, 0x204A}, nil},
	},
	Elf: {
		{605, 607, elfSkin, elfHair, []int{0x2FBF, 0x2FC0, 0x2FC1, 0x2FC2, 0x2FCD, 0x2FCE, 0x2FCF, 0x2FD1}, nil},
		{606, 608, elfSkin, elfHair, []int{0x2FC0, 0x2FC1, 0x2FC2, 0x2FCC, 0x2FCE, 0x2FCF, 0x2FD0, 0x2FD1}, nil},
	},
	Gargoyle: {
		{666, 694, gargoyleSkin, gargoyleHair, spread(0, Range{0x4258, 0x425F}), []int{0, 0x42AD, 0x42AE, 0x42AF, 0x42B0}},
		{667, 695, gargoyleSkin, gargoyleHair, []int{0x4261, 0x4262, 0x4273, 0x4274, 0x4275, 0x42AA, 0x42AB, 0x42B0, 0x42B1}, nil},
	},
}

// spread lists every number of the spans, with the flag set in each.
func spread(flag int, spans ...Range) (numbers []int) {
	for _, span := range spans {
		for n := span.Min; n <= span.Max; n++ {
			numbers = append(numbers, n|flag)
		}
	}
	return numbers
}
