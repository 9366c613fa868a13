package template

import "moonstone/engine/geo"

// SeasonNames names the seasons, by their numbers on the wire.
var SeasonNames = []string{"spring", "summer", "fall", "winter", "desolation"}

// NoWeather is the name of the profile under which the sky is always clear.
const NoWeather = "none"

// Geography is what the files of data/ say of the maps. The zero Geography says nothing.
type Geography struct {
	Maps [geo.Facets]Map
	// Weather is the profiles by name. If it is nil, the weather follows the seasons.
	Weather map[string]*Weather
	Gates   []GateFacet
}

// Map is what holds on a facet outside its regions.
type Map struct {
	Name    string
	Season  Optional[uint8]
	Weather string // a profile's name; empty for none
}

// Weather is a profile. Its chances are percentages: of the days for cold and heat, and of the hours for the rest.
type Weather struct {
	Name                                                        string
	RainChance, SnowChance, StormChance, ColdChance, HeatChance int
	SnowThreshold                                               int
	Temperature                                                 Range
	ColdTemperature, HeatTemperature                            int
	RainDrop, StormDrop                                         int
}

// GateFacet is the public moongates of one map, in the order of their gump.
type GateFacet struct {
	Facet                  geo.Facet
	Cliloc, SelectedCliloc int
	Destinations           []GateDestination
}

// GateDestination is where one public moongate stands.
type GateDestination struct {
	Name   string
	Cliloc int
	At     geo.Point
	// OnLand has the land's height stand in for that of At.
	OnLand bool
}
