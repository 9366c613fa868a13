package settings

// Rules is the rules that keep play fair.
type Rules struct {
	LingerSeconds          int  `toml:"linger_seconds" default:"60" range:"0,3600" help:"How long after the last blow of a fight a character whose client has gone stays in the world. 0: it leaves at once."`
	LingerMaxSeconds       int  `toml:"linger_max_seconds" default:"300" range:"1,86400" help:"The longest that it stays, even if the fight goes on."`
	AggressorTravelSeconds int  `toml:"aggressor_travel_seconds" default:"30" range:"0,3600" help:"How long after the last blow a player who started a fight with another may not travel. 0: there is no wait."`
	PetsLeaveWithOwner     bool `toml:"pets_leave_with_owner" default:"true" help:"Whether pets leave the world with their owner, and come back when the owner does."`
	OverloadTires          bool `toml:"overload_tires" default:"true" help:"Whether each step with more than the weight limit costs stamina."`
	LocksBarRising         bool `toml:"locks_bar_rising" default:"true" help:"Whether a ghost cannot be raised in a shut door, or in a room that it entered through a locked one."`
	RidersNeedAnimation    bool `toml:"riders_need_animation" default:"true" help:"Whether a body that the client cannot draw on a mount, such as a gargoyle's, is kept from riding."`
}
