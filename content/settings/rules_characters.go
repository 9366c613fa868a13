package settings

// SkillRules is how players' skills grow.
type SkillRules struct {
	TotalCap      Points  `toml:"total_cap" default:"700" range:"0,100000" help:"The sum of a player's skills past which one rises only if another falls."`
	GainFactor    float64 `toml:"gain_factor" default:"1" range:"0,1000" help:"The chance that a use raises a skill by 0.1 is this, times the mean of the share of its cap still to learn and a lesson."`
	SuccessLesson float64 `toml:"success_lesson" default:"0.5" range:"0,10" help:"The lesson of a success is this, times the chance that it had of failing."`
	FailureLesson float64 `toml:"failure_lesson" default:"0.2" range:"0,10" help:"The same for a failure."`
	NoviceBelow   Points  `toml:"novice_below" default:"10" range:"0,1000" help:"Under this value, every use raises a skill."`
	NoviceGainMax Points  `toml:"novice_gain_max" default:"0.4" range:"0.1,100" help:"The most that such a use raises it."`
	WaitSeconds   float64 `toml:"wait_seconds" default:"1" range:"0,3600" help:"The wait after the use of a skill for which neither its script nor data/skills.toml gives one."`
	BusySeconds   float64 `toml:"busy_seconds" default:"10" range:"0,3600" help:"The least wait after a use whose on_use has called wait."`
	TacticsBelow  Points  `toml:"tactics_below" default:"120" range:"0,1000" help:"Under this value, a blow that hits is a use of Tactics and of Anatomy."`
}

// CharacterRules is what a new character begins with.
type CharacterRules struct {
	StatMin         int     `toml:"stat_min" default:"10" range:"1,1000" help:"The least strength, dexterity and intelligence of a new character. A client's wish is brought within these bounds."`
	StatMax         int     `toml:"stat_max" default:"60" range:"1,1000" atleast:"stat_min" help:"The most of each."`
	StatsTotal      int     `toml:"stats_total" default:"90" range:"3,3000" help:"The most of the three together, which must allow stat_min for each."`
	StatCap         int     `toml:"stat_cap" default:"225" range:"3,65535" help:"The sum past which one grows only if another falls."`
	SkillMax        Points  `toml:"skill_max" default:"50" range:"0,1000" help:"The most that a new character has of one skill."`
	SkillsTotal     Points  `toml:"skills_total" default:"120" range:"0,6000" help:"The most of all skills together."`
	SkillCap        Points  `toml:"skill_cap" default:"100" range:"1,1000" atleast:"skill_max" help:"A new character's cap in each skill. It is saved with the character, and mobile.set_skill changes it."`
	SkillOutfits    int     `toml:"skill_outfits" default:"3" range:"0,58" help:"How many of its best skills earn a new character their sets of data/starting_items.toml."`
	HitsBase        int     `toml:"hits_base" default:"50" range:"1,10000" help:"A new character's hits, before strength."`
	HitsPerStrength float64 `toml:"hits_per_strength" default:"0.5" range:"0,50" help:"What each point of strength adds."`
}

// WeightRules is what a mobile can carry, and what more costs.
type WeightRules struct {
	StonesBase        int     `toml:"stones_base" default:"40" range:"0,30000" help:"The weight limit in stones, before strength."`
	StonesPerStrength float64 `toml:"stones_per_strength" default:"3.5" range:"0,100" help:"What each point of strength adds."`
	StepStamina       int     `toml:"step_stamina" default:"5" range:"0,1000" help:"The stamina that a step over the limit costs, with overload_tires."`
	StonesPerStamina  int     `toml:"stones_per_stamina" default:"25" range:"1,100000" help:"It costs 1 more for each so many stones too many."`
	RidingDivisor     int     `toml:"riding_divisor" default:"3" range:"1,100" help:"A rider's cost is divided by this."`
	RunningFactor     int     `toml:"running_factor" default:"2" range:"1,100" help:"A runner's is multiplied by this."`
}

// PartyRules is how large parties are, and how they form.
type PartyRules struct {
	MembersMax        int     `toml:"members_max" default:"10" range:"2,10" help:"The size of a full party. A client holds no more than 10."`
	InvitationSeconds Seconds `toml:"invitation_seconds" default:"30" range:"1,3600" help:"How long a guest has to answer, and how long a leader who is refused must wait to ask again."`
}
