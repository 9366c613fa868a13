package settings

// PetRules is followers, loyalty and obedience.
type PetRules struct {
	FollowersMax        int     `toml:"followers_max" default:"5" range:"0,255" help:"How many slots a player's pets may fill, outside the stables."`
	FriendsMax          int     `toml:"friends_max" default:"5" range:"0,100" help:"How many friends a pet may have."`
	TravelRange         int     `toml:"travel_range" default:"14" range:"0,64" help:"From how many tiles a pet goes along when its owner travels."`
	LoyaltyMax          int     `toml:"loyalty_max" default:"100" range:"1,255" help:"The loyalty of a pet that is newly tamed or well fed. At 0 it goes wild."`
	HungerMinutes       Minutes `toml:"hunger_minutes" default:"6" range:"1,525600" help:"The time in which a pet loses a point of loyalty, outside the stables and while its owner plays."`
	LoyaltyPerMeal      int     `toml:"loyalty_per_meal" default:"10" range:"1,255" help:"What a unit of food adds. Under this much, the owner is warned."`
	LoyaltyPerOrder     int     `toml:"loyalty_per_order" default:"1" range:"0,255" help:"What an order that it obeys adds."`
	LoyaltyPerRefusal   int     `toml:"loyalty_per_refusal" default:"3" range:"0,255" help:"What an order that it refuses takes away."`
	DocileSkill         float64 `toml:"docile_skill" default:"29.1" range:"0,1000" help:"A creature whose min_skill is no more than this obeys, and bonds with, an owner of any skill."`
	ObeyPercent         float64 `toml:"obey_percent" default:"70" range:"0,100" help:"The chance that any other obeys one who has just its min_skill in Animal Taming and Animal Lore."`
	ObeyPerSparePoint   float64 `toml:"obey_per_spare_point" default:"3" range:"0,100" help:"What each point of either skill above that adds."`
	ObeyPerTamingLacked float64 `toml:"obey_per_taming_lacked" default:"14" range:"0,100" help:"What each point of Animal Taming below it takes away."`
	ObeyPerLoreLacked   float64 `toml:"obey_per_lore_lacked" default:"7" range:"0,100" help:"The same for Animal Lore."`
	ObeyPercentMin      float64 `toml:"obey_percent_min" default:"20" range:"0,100" help:"The least that the chance then is, unless it is below 0. Each lost point of loyalty takes 1 off afterwards."`
	ObeyPercentMax      float64 `toml:"obey_percent_max" default:"99" range:"0,100" atleast:"obey_percent_min" help:"The most."`
	BondingHours        Hours   `toml:"bonding_hours" default:"168" range:"0,87600" help:"The least time from a pet's first meal to the one that bonds it."`
	StrayHours          Hours   `toml:"stray_hours" default:"72" range:"0,87600" help:"How long a pet that has gone wild lasts, unless it is tamed again."`
	StrayRange          int     `toml:"stray_range" default:"10" range:"0,1000" help:"How many tiles it roams meanwhile."`
}

// StableRules is what boarding a pet takes.
type StableRules struct {
	Fee       int `toml:"fee" default:"30" range:"0,100000000" help:"The gold that stabling a pet costs."`
	PetsMax   int `toml:"pets_max" default:"10" range:"0,100" help:"How many pets a player may have stabled."`
	LeadRange int `toml:"lead_range" default:"1" range:"1,24" help:"How many tiles from its owner a pet may stand to be stabled."`
}
