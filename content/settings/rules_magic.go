package settings

// MagicRules is what all spells share. The circles' mana, delay and skill are in data/spells.toml.
type MagicRules struct {
	Range                   int     `toml:"range" default:"12" range:"1,18" help:"From how many tiles a spell reaches its target."`
	SkillSpan               float64 `toml:"skill_span" default:"40" range:"0,1000" help:"How many points above a spell's least Magery it never fizzles."`
	RecoverySeconds         float64 `toml:"recovery_seconds" default:"0.75" range:"0,60" help:"The wait from the end of one spell's delay to the start of the next."`
	DisturbCircle           int     `toml:"disturb_circle" default:"2" range:"1,9" help:"The lowest circle whose spells damage ruins during their delay. 9: none."`
	DisturbNPCs             bool    `toml:"disturb_npcs" default:"false" help:"Whether it ruins an NPC's spells too."`
	DisturbedSecondsMin     float64 `toml:"disturbed_seconds_min" default:"0.2" range:"0,60" help:"The wait after a spell that was ruined at the end of its delay."`
	DisturbedSecondsMax     float64 `toml:"disturbed_seconds_max" default:"1" range:"0,60" atleast:"disturbed_seconds_min" help:"The wait after one that was ruined at its start."`
	RootsCaster             bool    `toml:"roots_caster" default:"true" help:"Whether a player cannot walk during a spell's delay."`
	Reagents                bool    `toml:"reagents" default:"true" help:"Whether a player's spells from a book take reagents."`
	NPCMantras              bool    `toml:"npc_mantras" default:"true" help:"Whether NPCs with a human body say a spell's words, as players do."`
	ReactivePercent         float64 `toml:"reactive_percent" default:"10" range:"0,1000" help:"The share of a blow that reactive armour returns."`
	ReactivePercentPerPoint float64 `toml:"reactive_percent_per_point" default:"0.25" range:"0,10" help:"What each point of its wearer's Magery adds."`
}
