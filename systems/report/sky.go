package report

// Light is the darkness around the player, from 0 by day to 30.
type Light struct {
	essential
	Darkness uint8
}

// Season is the season where the player is, numbered as on the wire.
type Season struct {
	essential
	Season uint8
}

// Weather is the weather where the player is. Its kind is numbered as on the wire.
type Weather struct {
	essential
	Kind, Density uint8
	Temperature   int8
}
