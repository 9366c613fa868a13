package settings

// HouseRules is what holds for every kind of house.
type HouseRules struct {
	PerAccount  int   `toml:"per_account" default:"1" range:"0,1000" help:"How many houses an account may own. Staff may own more."`
	CoOwnersMax int   `toml:"co_owners_max" default:"15" range:"0,140" help:"How many co-owners a house may have."`
	FriendsMax  int   `toml:"friends_max" default:"50" range:"0,140" help:"How many friends."`
	BansMax     int   `toml:"bans_max" default:"50" range:"0,140" help:"How many characters it may ban."`
	YardTiles   int   `toml:"yard_tiles" default:"5" range:"1,20" help:"How many tiles before and behind a new house must be free of other houses."`
	Decay       bool  `toml:"decay" default:"true" help:"Whether a house that none of its people visit falls down."`
	DecayHours  Hours `toml:"decay_hours" default:"720" range:"1,8760" help:"How long after the last visit it does."`
	SafeLogout  bool  `toml:"safe_logout" default:"true" help:"Whether a house's people log out in it at once, even from a fight, unless they attacked a player."`
}
