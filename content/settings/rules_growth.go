package settings

// StatRules is how players' strength, dexterity and intelligence grow, in a shard with data/skills.toml.
type StatRules struct {
	GainDivisor float64 `toml:"gain_divisor" default:"33.3" range:"0.001,1000000" help:"The chance that a success in a skill trains a stat is the skill's str_gain, dex_gain or int_gain divided by this."`
	RestSeconds Seconds `toml:"rest_seconds" default:"600" range:"1,86400" help:"How long a stat that has been trained cannot be trained again."`
	Max         int     `toml:"max" default:"100" range:"1,65535" help:"The most that one stat grows to. The most of all three is characters.stat_cap."`
}

// RenownRules is how fame and karma change. Deaths change them only in a shard with data/titles.toml.
type RenownRules struct {
	FameMax          int     `toml:"fame_max" default:"15000" range:"0,65535" help:"The most fame that awards can give."`
	KarmaMax         int     `toml:"karma_max" default:"15000" range:"0,65535" help:"The same for karma, above and below 0."`
	FadePercent      float64 `toml:"fade_percent" default:"1" range:"0,100" help:"Each award is less by this share of what the mobile has already, so small deeds do nothing for the great."`
	KillPercent      float64 `toml:"kill_percent" default:"1" range:"0,1000" help:"The share of a creature's fame, and of the opposite of its karma, that its killer is awarded."`
	DeathFamePercent float64 `toml:"death_fame_percent" default:"10" range:"0,100" help:"The share of a player's fame that death takes."`
	MurderKarma      int     `toml:"murder_karma" default:"500" range:"0,65535" help:"The karma that each counted murder takes."`
}

// WearRules is how players' weapons and armour wear out, if their templates have a durability.
type WearRules struct {
	WeaponPercent float64 `toml:"weapon_percent" default:"4" range:"0,100" help:"The chance that a blow costs its weapon a point of durability."`
	ArmorPercent  float64 `toml:"armor_percent" default:"10" range:"0,100" help:"The chance that it costs one piece of the victim's armour a point, or the shield that parries it."`
	WarnAt        int     `toml:"warn_at" default:"5" range:"0,65535" help:"With so many points left or fewer, the wearer is warned at each loss. At 0 points a thing breaks."`
}
