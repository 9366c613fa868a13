package settings

// Help is what the Help button offers.
type Help struct {
	PageEverySeconds  int  `toml:"page_every_seconds" default:"60" range:"0,86400" help:"The least time between two pages of one character."`
	Stuck             bool `toml:"stuck" default:"true" help:"Whether players who are stuck can have themselves moved to the nearest public moongate."`
	StuckWaitSeconds  int  `toml:"stuck_wait_seconds" default:"120" range:"1,3600" help:"How long they must first stand still, and out of any fight."`
	StuckEveryMinutes int  `toml:"stuck_every_minutes" default:"60" range:"0,525600" help:"The least time between two such moves of one character."`
}
