package template

// Each enum's Names slice gives the snake_case name of every value, by value; "" marks a gap.

// Gender is a mobile's gender, numbered as on the wire.
type Gender uint8

// The genders. Only a template is of RandomGender.
const (
	Male Gender = iota
	Female
	RandomGender
)

// GenderNames names each Gender.
var GenderNames = []string{"male", "female", "random"}

// Notoriety is how a mobile stands with the law, numbered as on the wire.
type Notoriety uint8

// The notorieties.
const (
	Innocent Notoriety = iota + 1
	Ally
	Attackable
	Criminal
	Enemy
	Murderer
	Invulnerable
)

// NotorietyNames names each Notoriety.
var NotorietyNames = []string{"", "innocent", "ally", "attackable", "criminal", "enemy", "murderer", "invulnerable"}

// String is the name in NotorietyNames.
func (n Notoriety) String() string { return NotorietyNames[n] }

// Movement is where a mobile can go.
type Movement uint8

// The kinds of movement.
const (
	OnLand Movement = iota
	OnWater
	OnBoth
)

// MovementNames names each Movement.
var MovementNames = []string{"land", "water", "both"}

// Visibility is the least role that sees a thing.
type Visibility uint8

// The visibilities.
const (
	VisibleToAll Visibility = iota
	VisibleToGameMasters
	VisibleToAdministrators
)

// VisibilityNames names each Visibility.
var VisibilityNames = []string{"regular", "game_master", "administrator"}

// SoundKind is an occasion on which a mobile makes a sound.
type SoundKind uint8

// The kinds of sound, and how many there are.
const (
	SoundStartAttack SoundKind = iota
	SoundIdle
	SoundAttack
	SoundHurt
	SoundDeath
	SoundKinds
)

// SoundNames names each SoundKind.
var SoundNames = []string{"start_attack", "idle", "attack", "hurt", "death"}

// Element is a kind of damage that can be resisted.
type Element uint8

// The elements, and how many there are.
const (
	Physical Element = iota
	Fire
	Cold
	Poison
	Energy
	Elements
)

// ElementNames names each Element.
var ElementNames = []string{"physical", "fire", "cold", "poison", "energy"}

// Rarity is how rare an item is.
type Rarity uint8

// The rarities.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Epic
	Legendary
)

// RarityNames names each Rarity.
var RarityNames = []string{"common", "uncommon", "rare", "epic", "legendary"}

// WeaponType is a family of weapons.
type WeaponType uint8

// The weapon types.
const (
	Sword WeaponType = iota
	Axe
	PoleArm
	Mace
	Fencing
	Bow
	Crossbow
	Thrown
)

// WeaponTypeNames names each WeaponType.
var WeaponTypeNames = []string{"sword", "axe", "pole_arm", "mace", "fencing", "bow", "crossbow", "thrown"}

// LootType is what becomes of an item when its owner dies.
type LootType uint8

// The loot types.
const (
	Regular LootType = iota
	Newbied
	Blessed
	Cursed
)

// LootTypeNames names each LootType.
var LootTypeNames = []string{"regular", "newbied", "blessed", "cursed"}

// Layer is where on a mobile an item is worn, numbered as on the wire.
type Layer uint8

// The layers.
const (
	LayerNone Layer = iota
	LayerOneHanded
	LayerTwoHanded
	LayerShoes
	LayerPants
	LayerShirt
	LayerHelm
	LayerGloves
	LayerRing
	LayerTalisman
	LayerNeck
	LayerHair
	LayerWaist
	LayerInnerTorso
	LayerBracelet
	LayerFace
	LayerFacialHair
	LayerMiddleTorso
	LayerEarrings
	LayerArms
	LayerCloak
	LayerBackpack
	LayerOuterTorso
	LayerOuterLegs
	LayerInnerLegs
	LayerMount
	LayerShopBuy
	LayerShopResale
	LayerShopSell
	LayerBank
)

// LayerNames names each Layer.
var LayerNames = []string{
	"none", "one_handed", "two_handed", "shoes", "pants", "shirt", "helm", "gloves",
	"ring", "talisman", "neck", "hair", "waist", "inner_torso", "bracelet", "face",
	"facial_hair", "middle_torso", "earrings", "arms", "cloak", "backpack", "outer_torso", "outer_legs",
	"inner_legs", "mount", "shop_buy", "shop_resale", "shop_sell", "bank",
}

// String is the name in LayerNames.
func (l Layer) String() string { return LayerNames[l] }

// Skill is a skill, numbered as on the wire.
type Skill uint8

// Skills is how many skills there are.
const Skills = 58

// SkillNames names each Skill.
var SkillNames = []string{
	"alchemy", "anatomy", "animal_lore", "item_identification", "arms_lore",
	"parrying", "begging", "blacksmithy", "bowcraft_fletching", "peacemaking",
	"camping", "carpentry", "cartography", "cooking", "detecting_hidden",
	"discordance", "evaluating_intelligence", "healing", "fishing", "forensic_evaluation",
	"herding", "hiding", "provocation", "inscription", "lockpicking",
	"magery", "resisting_spells", "tactics", "snooping", "musicianship",
	"poisoning", "archery", "spirit_speak", "stealing", "tailoring",
	"animal_taming", "taste_identification", "tinkering", "tracking", "veterinary",
	"swordsmanship", "mace_fighting", "fencing", "wrestling", "lumberjacking",
	"mining", "meditation", "stealth", "remove_trap", "necromancy",
	"focus", "chivalry", "bushido", "ninjitsu", "spellweaving",
	"mysticism", "imbuing", "throwing",
}

// SkillAliases are the other names under which servers know some skills.
var SkillAliases = map[string]Skill{
	"item_id": 3, "parry": 5, "blacksmith": 7, "bowcraft": 8, "fletching": 8, "detect_hidden": 14,
	"enticement": 15, "eval_int": 16, "forensics": 19, "inscribe": 23, "magic_resist": 26,
	"magic_resistance": 26, "taming": 35, "taste_id": 36, "swords": 40, "macing": 41,
}

// String is the name in SkillNames.
func (s Skill) String() string { return SkillNames[s] }
