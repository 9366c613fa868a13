package settings

import (
	"reflect"
	"strings"
	"sync"
)

// Rules is the numbers of the game, and the switches that keep play fair. The systems of a world share
// one, which a reload overwrites, so they read a rule each time that they need it.
type Rules struct {
	LingerSeconds          int  `toml:"linger_seconds" default:"60" range:"0,3600" help:"How long after the last blow of a fight a character whose client has gone stays in the world. 0: it leaves at once."`
	LingerMaxSeconds       int  `toml:"linger_max_seconds" default:"300" range:"1,86400" help:"The longest that it stays, even if the fight goes on."`
	AggressorTravelSeconds int  `toml:"aggressor_travel_seconds" default:"30" range:"0,3600" help:"How long after the last blow a player who started a fight with another may not travel. 0: there is no wait."`
	PetsLeaveWithOwner     bool `toml:"pets_leave_with_owner" default:"true" help:"Whether pets leave the world with their owner, and come back when the owner does."`
	OverloadTires          bool `toml:"overload_tires" default:"true" help:"Whether each step with more than the weight limit costs stamina."`
	LocksBarRising         bool `toml:"locks_bar_rising" default:"true" help:"Whether a ghost cannot be raised in a shut door, or in a room that it entered through a locked one."`
	RidersNeedAnimation    bool `toml:"riders_need_animation" default:"true" help:"Whether a body that the client cannot draw on a mount, such as a gargoyle's, is kept from riding."`

	Combat        CombatRules       `toml:"combat"`
	Poison        PoisonRules       `toml:"poison"`
	Regeneration  RegenerationRules `toml:"regeneration"`
	Law           LawRules          `toml:"law"`
	Magic         MagicRules        `toml:"magic"`
	Skills        SkillRules        `toml:"skills"`
	Stats         StatRules         `toml:"stats"`
	Renown        RenownRules       `toml:"renown"`
	Wear          WearRules         `toml:"wear"`
	Characters    CharacterRules    `toml:"characters"`
	Weight        WeightRules       `toml:"weight"`
	Party         PartyRules        `toml:"party"`
	Guilds        GuildRules        `toml:"guilds"`
	PlayerVendors PlayerVendorRules `toml:"player_vendors"`
	Pets          PetRules          `toml:"pets"`
	Stables       StableRules       `toml:"stables"`
	Shops         ShopRules         `toml:"shops"`
	Training      TrainingRules     `toml:"training"`
	Bank          BankRules         `toml:"bank"`
	Houses        HouseRules        `toml:"houses"`
	Trade         TradeRules        `toml:"trade"`
	Items         ItemRules         `toml:"items"`
	Speech        SpeechRules       `toml:"speech"`
	Sky           SkyRules          `toml:"sky"`
	Boats         BoatRules         `toml:"boats"`
}

var defaultRules = sync.OnceValue(func() Rules { return Default().Rules })

// DefaultRules is a copy of the rules of a shard that sets none.
func DefaultRules() *Rules { return new(defaultRules()) }

// OrDefault is the rules, or the default ones in place of nil or the zero Rules.
func (r *Rules) OrDefault() *Rules {
	if r == nil || *r == (Rules{}) {
		return DefaultRules()
	}
	return r
}

// ByKey is each rule as an int, a float64 or a bool, under a key such as "pets.followers_max".
func (r *Rules) ByKey() map[string]any {
	values := map[string]any{}
	eachSetting(reflect.ValueOf(r).Elem(), "", func(table string, field reflect.StructField, value reflect.Value) {
		switch key := strings.TrimPrefix(table+"."+field.Tag.Get("toml"), "."); {
		case value.CanInt():
			values[key] = int(value.Int())
		case value.CanFloat():
			values[key] = value.Float()
		default:
			values[key] = value.Bool()
		}
	})
	return values
}
