package settings

// BoatRules is how boats sail, and how long they last.
type BoatRules struct {
	FastMilliseconds int  `toml:"fast_milliseconds" default:"250" range:"50,10000" help:"How long a boat takes over a tile."`
	SlowMilliseconds int  `toml:"slow_milliseconds" default:"500" range:"50,10000" help:"How long it takes when told to go slow."`
	RidersMax        int  `toml:"riders_max" default:"500" range:"1,5000" help:"The most mobiles and items on deck with which a boat still moves. The hold does not count."`
	OrdersNeedKey    bool `toml:"orders_need_key" default:"false" help:"Whether only those with a boat's key may give orders or take its helm. Otherwise anyone aboard may."`
	DecayDays        int  `toml:"decay_days" default:"30" range:"0,365" help:"How long a boat may go unused before it is laid up, with all its cargo, in its owner's bank. 0: for ever."`
}
