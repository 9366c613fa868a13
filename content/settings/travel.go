package settings

// Travel is the rules of moongates.
type Travel struct {
	OpenOnStep bool `toml:"open_on_step" default:"false" help:"Whether stepping into a public moongate opens its gump, as a double click does."`
	Rule       bool `toml:"rule" default:"false" help:"Whether scripts/moongates/rule.lua decides who may go where, by moongate and by teleporter."`
}
