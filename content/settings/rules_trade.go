package settings

// ShopRules is how vendors trade.
type ShopRules struct {
	Range          int     `toml:"range" default:"10" range:"1,18" help:"From how many tiles a vendor trades, unless its script serves from fewer."`
	RestockMinutes Minutes `toml:"restock_minutes" default:"60" range:"1,525600" help:"How long after the first sale a vendor's stock is full again."`
	ResalePercent  int     `toml:"resale_percent" default:"190" range:"100,1000" help:"What a shop that resells asks for what it has bought, in percent of what it paid."`
}

// TrainingRules is what NPCs teach, and for how much.
type TrainingRules struct {
	Range        int    `toml:"range" default:"12" range:"1,18" help:"From how many tiles an NPC teaches, unless its script serves from fewer."`
	TeacherSkill Points `toml:"teacher_skill" default:"60" range:"0,1000" help:"What an NPC needs of a skill to teach it."`
	Divisor      int    `toml:"divisor" default:"3" range:"1,100" help:"It teaches up to its own value divided by this."`
	SkillMax     Points `toml:"skill_max" default:"42" range:"0,1000" help:"The most that any lesson leads to."`
	GoldPerTenth int    `toml:"gold_per_tenth" default:"1" range:"1,60000" help:"The price of 0.1 of a skill."`
}

// BankRules is the limits of a banker's services.
type BankRules struct {
	WithdrawalMax int `toml:"withdrawal_max" default:"60000" range:"1,60000" help:"The most gold that is paid out at once."`
	CheckMin      int `toml:"check_min" default:"5000" range:"1,1000000000" help:"The least value of a new check."`
	CheckMax      int `toml:"check_max" default:"1000000" range:"1,1000000000" atleast:"check_min" help:"The greatest."`
}
