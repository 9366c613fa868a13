package settings

// CombatRules is the numbers of swings and blows.
type CombatRules struct {
	SwingScale           int     `toml:"swing_scale" default:"15000" range:"100,1000000" help:"The seconds between two swings are this, divided by (stamina + swing_stamina_base) and by the weapon's speed."`
	SwingStaminaBase     int     `toml:"swing_stamina_base" default:"100" range:"1,10000" help:"The larger it is, the less stamina counts in that time."`
	DefaultSpeed         int     `toml:"default_speed" default:"30" range:"1,1000" help:"The speed of bare hands, and of a weapon whose template gives none."`
	HitPercent           float64 `toml:"hit_percent" default:"50" range:"0,100" help:"The chance to hit an equal. It is multiplied by (the attacker's skill + hit_skill_base) / (the defender's skill + hit_skill_base)."`
	HitSkillBase         float64 `toml:"hit_skill_base" default:"50" range:"1,10000" help:"The larger it is, the less skill counts in that chance."`
	FistDamageMin        int     `toml:"fist_damage_min" default:"1" range:"1,10000" help:"The least damage of a player's bare hands."`
	FistDamageMax        int     `toml:"fist_damage_max" default:"4" range:"1,10000" atleast:"fist_damage_min" help:"The most."`
	DamagePercent        float64 `toml:"damage_percent" default:"75" range:"0,10000" help:"The percentage of its weapon's damage that a blow does, before skill and strength."`
	TacticsPercent       float64 `toml:"tactics_percent" default:"50" range:"0,10000" help:"What 100 points of Tactics add to that percentage."`
	AnatomyPercent       float64 `toml:"anatomy_percent" default:"20" range:"0,10000" help:"The same for Anatomy."`
	LumberjackingPercent float64 `toml:"lumberjacking_percent" default:"20" range:"0,10000" help:"The same for Lumberjacking, with an axe, in a shard with data/skills.toml."`
	StrengthPercent      float64 `toml:"strength_percent" default:"20" range:"0,10000" help:"The same for strength."`
	ExceptionalPercent   float64 `toml:"exceptional_percent" default:"20" range:"0,10000" help:"How much more damage a weapon does whose prop quality is 2."`
	ExceptionalArmor     int     `toml:"exceptional_armor" default:"8" range:"0,10000" help:"What that prop adds to the rating of a piece of armour."`
	ParryPercent         float64 `toml:"parry_percent" default:"30" range:"0,100" help:"The chance that a player with a shield and 100 points of Parrying stops a blow, in a shard with data/skills.toml."`
	ArmorPercentMin      float64 `toml:"armor_percent_min" default:"12.5" range:"0,1000" help:"The least damage that armour stops, as a percentage of its rating."`
	ArmorPercentMax      float64 `toml:"armor_percent_max" default:"25" range:"0,1000" atleast:"armor_percent_min" help:"The most."`
	BowRange             int     `toml:"bow_range" default:"10" range:"1,24" help:"From how many tiles a bow strikes."`
	CrossbowRange        int     `toml:"crossbow_range" default:"8" range:"1,24" help:"The same for a crossbow."`
	ThrownRange          int     `toml:"thrown_range" default:"6" range:"1,24" help:"The same for a thrown weapon."`
	FightSeconds         Seconds `toml:"fight_seconds" default:"60" range:"1,3600" help:"How long a fight lasts with no swing."`
}

// PoisonRules is what poison and bleeding do.
type PoisonRules struct {
	Damage            int     `toml:"damage" default:"2" range:"1,10000" help:"The damage of each pulse of a poison of level 0."`
	DamagePerLevel    int     `toml:"damage_per_level" default:"2" range:"0,10000" help:"What each further level adds."`
	Pulses            int     `toml:"pulses" default:"6" range:"1,255" help:"How many pulses a poison has."`
	PulseSeconds      Seconds `toml:"pulse_seconds" default:"3" range:"1,3600" help:"The time between two of them."`
	WeaponPercent     float64 `toml:"weapon_percent" default:"50" range:"0,100" help:"The chance that a blow of a player's poisoned weapon poisons."`
	BleedPulses       int     `toml:"bleed_pulses" default:"4" range:"1,255" help:"How many pulses a bleeding wound has. Each does as much damage as there are pulses left."`
	BleedPulseSeconds Seconds `toml:"bleed_pulse_seconds" default:"2" range:"1,3600" help:"The time between two of them."`
}

// RegenerationRules is how hits, mana and stamina come back.
type RegenerationRules struct {
	HitsSeconds       float64 `toml:"hits_seconds" default:"5" range:"0,86400" help:"How long a point of hits takes to come back, unless the prop regen.hits says otherwise. 0: it never does."`
	ManaSeconds       float64 `toml:"mana_seconds" default:"4" range:"0,86400" help:"The same for mana, and regen.mana."`
	StaminaSeconds    float64 `toml:"stamina_seconds" default:"3" range:"0,86400" help:"The same for stamina, and regen.stamina."`
	MeditationPercent float64 `toml:"meditation_percent" default:"100" range:"0,10000" help:"How much faster mana comes back with 100 points of Meditation, in a shard with data/skills.toml."`
	ResurrectionHits  int     `toml:"resurrection_hits" default:"10" range:"1,65535" help:"The hits with which a ghost or a bonded pet is raised, up to its maximum."`
}

// LawRules is how long crimes and murders count.
type LawRules struct {
	CriminalSeconds  Seconds `toml:"criminal_seconds" default:"120" range:"1,86400" help:"How long a crime makes a criminal."`
	AggressorSeconds Seconds `toml:"aggressor_seconds" default:"120" range:"1,86400" help:"How long after the last blow it is no crime to strike back."`
	AidIsCrime       bool    `toml:"aid_is_crime" default:"true" help:"Whether it is a crime to heal or bless a criminal or a murderer."`
	MurdererKills    int     `toml:"murderer_kills" default:"5" range:"1,1000000" help:"How many kills make a murderer."`
	ReportHours      Hours   `toml:"report_hours" default:"24" range:"1,87600" help:"How long a victim has to report a murder, in a shard with the gump report_murder."`
	KillHours        Hours   `toml:"kill_hours" default:"40" range:"1,87600" help:"The time in which one kill is forgiven."`
	ShortTermHours   Hours   `toml:"short_term_hours" default:"8" range:"1,87600" help:"The same for one of the short-term count, which only scripts use."`
}
