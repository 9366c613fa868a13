package settings

// GuildRules is what players' guilds cost, and how large they grow.
type GuildRules struct {
	FoundingGold     int     `toml:"founding_gold" default:"1000" range:"0,100000000" help:"The gold that founding a guild costs, from the backpack and then the bank."`
	GuildsMax        int     `toml:"guilds_max" default:"2000" range:"0,10000" help:"The most guilds on the shard. 0: none can be founded."`
	MembersMax       int     `toml:"members_max" default:"200" range:"1,500" help:"The size of a full guild."`
	AllianceMax      int     `toml:"alliance_max" default:"8" range:"1,16" help:"The most guilds in an alliance. 1: there are no alliances."`
	WarsMax          int     `toml:"wars_max" default:"20" range:"0,100" help:"The most wars that a guild wages at once. 0: there are no wars."`
	OffersMax        int     `toml:"offers_max" default:"50" range:"1,200" help:"How many of a guild's invitations and other offers may await an answer."`
	OfferHours       Hours   `toml:"offer_hours" default:"72" range:"1,87600" help:"How long each of them stands."`
	AskAgainMinutes  Minutes `toml:"ask_again_minutes" default:"10" range:"1,525600" help:"How long an offer that was declined or withdrawn cannot be made again."`
	LeaderAbsentDays int     `toml:"leader_absent_days" default:"30" range:"0,3650" help:"How long a leader must be away before the next in line may take over. 0: never."`
}

// PlayerVendorRules is what the vendors that players place in houses cost, and how much they hold.
type PlayerVendorRules struct {
	PerHouseMax  int     `toml:"per_house_max" default:"10" range:"0,100" help:"The most vendors in one house. 0: none can be placed."`
	ItemsMax     int     `toml:"items_max" default:"125" range:"1,250" help:"The most items that a vendor holds, with those inside bags."`
	StonesMax    int     `toml:"stones_max" default:"2000" range:"1,1000000" help:"The most that they weigh."`
	PriceMax     int     `toml:"price_max" default:"10000000" range:"1,100000000" help:"The highest price."`
	Range        int     `toml:"range" default:"8" range:"1,18" help:"From how many tiles a vendor deals."`
	FeeHours     Hours   `toml:"fee_hours" default:"24" range:"1,87600" help:"The time between two fees."`
	FeeGold      int     `toml:"fee_gold" default:"20" range:"0,1000000" help:"The fee of a vendor with no stock."`
	FeePerItem   int     `toml:"fee_per_item" default:"1" range:"0,100000" help:"What each item adds to it, for sale or not."`
	FeePercent   float64 `toml:"fee_percent" default:"0.2" range:"0,100" help:"The share of all its prices that is added as well."`
	PrepaidHours Hours   `toml:"prepaid_hours" default:"72" range:"1,87600" help:"The time from placing a vendor to its first fee."`
}
