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

// TradeRules is the limits of a trade between players.
type TradeRules struct {
	Enabled      bool    `toml:"enabled" default:"true" help:"Whether dropping an item on a player opens a trade."`
	ItemsMax     int     `toml:"items_max" default:"125" range:"1,1000" help:"The most items in one offer, with those in bags."`
	StonesMax    int     `toml:"stones_max" default:"400" range:"0,65535" help:"The most that one offer weighs. 0: no limit."`
	GoldMax      int     `toml:"gold_max" default:"100000000" range:"0,999999999" help:"The most gold that an offer draws from the bank box. 0: coins and checks must lie in the window."`
	PauseSeconds float64 `toml:"pause_seconds" default:"0.5" range:"0,60" help:"How long after a change to an offer the other player cannot accept, so that a swap at the last moment catches nobody."`
	PetRange     int     `toml:"pet_range" default:"14" range:"1,18" help:"Within how many tiles of a pet on offer both players must be."`
}
