package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/ambience"
	"moonstone/tests/shardtest"
)

func TestWorldFindsWhoAndWhatIsAround(t *testing.T) {
	w, ann, bob, cat := annBobAndCat(t)
	gm := w.JoinAs("Gem", components.GameMaster)
	gm.Do(gm.Say(".add rock at 110 104"))
	gm.Teleport(geo.Point{X: 10, Y: 10})
	bob.Teleport(geo.Point{X: 105, Y: 104, Z: 60})
	w.Lua("mobile.set_hidden(bob, true)")
	w.Expect(fmt.Sprint(cat, bob.Thing, ann.Thing), "table.unpack(world.mobiles_in_range(0, 103, 104, 4))")
	w.Expect(fmt.Sprint(groundSeenBy(ann)[0].Serial), "table.unpack(world.items_in_range('felucca', 103, 104, 7))")
	w.Expect("0 0 0 0", `#world.items_in_range(0, 103, 104, 6), #world.mobiles_in_range(0, 103, 104, 33),
		#world.mobiles_in_range(0, -1, 104, 32), #world.mobiles_in_range(3, 103, 104, 1)`)
	w.Expect("true false false", "world.is_occupied(0, 105, 104), world.is_occupied(0, 110, 104), world.is_occupied(9, 105, 104)")
	w.Expect("true false false", "world.is_staff(%v), world.is_staff(ann), world.is_staff(0)", gm.Thing)
	bob.Leave()
	w.Expect(fmt.Sprint(ann.Thing, gm.Thing), "table.unpack(world.players())")
}

func TestWorldKnowsTheLieOfTheLand(t *testing.T) {
	land := terraintest.New(256, 256).Land(terraintest.Area(10, 10, 20, 20), terraintest.Water, 0).
		Land(terraintest.Area(40, 40, 60, 60), terraintest.Grass, 20).Room(terraintest.Area(70, 70, 72, 72), 0).Atlas()
	w := shardtest.New(t, shardtest.Options{Land: land})
	w.Expect("true false false", "world.is_water(0, 15, 15), world.is_water(0, 30, 30), world.is_water(0, 300, 15)")
	w.Expect("20 nil nil", "world.standing_z(0, 50, 50, 127), world.standing_z(0, 50, 50, 19), world.standing_z(0, 15, 15, 127)")
	w.Expect("true false false", `world.line_of_sight(0, 65, 68, 14, 80, 68, 14), world.line_of_sight(0, 65, 71, 14, 80, 71, 14),
		world.line_of_sight(0, 100, 100, 14, 126, 100, 14)`)
	w.Lua("spot = world.spot_beside(0, 50, 50, 20)")
	w.Expect("1 20 nil", "math.max(math.abs(spot.x - 50), math.abs(spot.y - 50)), spot.z, world.spot_beside(0, 15, 15, 0)")
}

func TestWorldKeepsPropsAndSpeaksToAll(t *testing.T) {
	w, ann, bob, _ := annBobAndCat(t)
	bob.Teleport(geo.Point{X: 116, Y: 100})
	w.Expect("true x false true nil", `world.set_prop("k", "x"), world.get_prop("k"), world.set_prop(" ", 1), world.set_prop("k"), world.get_prop("k")`)
	w.Expect("true false true false", `world.broadcast("Hear ye"), world.broadcast(""), world.play_sound(0, 100, 100, 0, 7), world.play_sound(0, -1, 0, 0, 7)`)
	w.Tick()
	near, far := bot.Get(ann.Bot, bot.Entries[uo.Sound]), bot.Get(bob.Bot, bot.Entries[uo.Sound])
	if !bob.Heard("Hear ye") || !slices.Equal(near, []uo.Sound{{Sound: 7, At: shardtest.Start}}) || len(far) > 0 {
		t.Errorf("Ann heard %v and Bob %v", near, far)
	}
}

func TestTheClockAndTheMoonRunAheadInTheEast(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	w.Lua(`function clock(x) local t = world.time(0, x) return t.hours .. ":" .. t.minutes end`)
	w.Expect("1767225600 0:0 1:5 nil nil", "world.now(), clock(0), clock(65 * 16), world.time(3, 0), world.moon(-1, 0)")
	w.Expect("0 0 4 0", "world.moon(0, 0), world.moon(0, 9 * 16), world.moon(0, 40 * 16), world.moon(0, 80 * 16)")
	w.Run(50 * time.Second)
	w.Expect("1767225650 0:10 1", "world.now(), clock(0), world.moon(0, 0)")
}

func darknessSeenBy(p *shardtest.Player) int {
	return bot.Get(p.Bot, func(v *bot.View) int { return v.Darkness })
}

func TestADayPassesWithAPacketOnlyForEachChange(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann := w.Join("Ann")
	ann.Teleport(geo.Point{X: 1, Y: 1})
	weather := func() uo.Weather { return bot.Get(ann.Bot, func(v *bot.View) uo.Weather { return v.Weather }) }
	var hourly []int
	repeated := 0
	for second := range 24 * 60 * 5 {
		darkness, sky, packets := darknessSeenBy(ann), weather(), ann.PacketsReceived()
		if second%300 == 0 {
			hourly = append(hourly, darkness)
			w.Expect(fmt.Sprint(darkness, darkness), "world.light_here(%[1]v), mobile.light(%[1]v)", ann.Thing)
		}
		for range 39 { // only the last tick of each second is run
			w.Clock.Advance()
		}
		w.Tick()
		for _, changed := range []bool{darknessSeenBy(ann) != darkness, weather() != sky} {
			if changed {
				packets++
			}
		}
		if ann.PacketsReceived() == packets+1 && sky.Kind != ambience.Clear && second-repeated > 6*60 {
			repeated = second // a client ends bad weather after six minutes
		} else if ann.PacketsReceived() != packets {
			t.Fatalf("in second %d the client got %d packets that changed nothing", second, ann.PacketsReceived()-packets)
		}
	}
	if want := slices.Concat([]int{12, 12, 12, 12, 12, 6}, make([]int, 17), []int{6}); !slices.Equal(hourly, want) {
		t.Errorf("the darkness by the hour is %v", hourly)
	}
}

func TestOverridesOfLightAndSeasonReachPlayersOldAndNew(t *testing.T) {
	w, ann, _, _ := annBobAndCat(t)
	expect := func(p *shardtest.Player, darkness int, season uint8) {
		t.Helper()
		w.Tick()
		if got := bot.Get(p.Bot, func(v *bot.View) uint8 { return v.Season }); got != season || darknessSeenBy(p) != darkness {
			t.Errorf("season %d and darkness %d, want %d and %d", got, darknessSeenBy(p), season, darkness)
		}
	}
	const facts = "world.global_light(), world.light_here(ann), world.season(0), world.season_here(ann), world.weather_profile(ann)"
	expect(ann, 12, 1)
	w.Expect("nil 12 1 1 temperate", facts)
	w.Expect("true true", `world.set_global_light(0), world.set_season("felucca", "Winter")`)
	w.Expect("false false false false false", "world.set_global_light(31), world.set_global_light(-1), world.set_season(0, 5), world.set_season(3, 0), world.clear_season(3)")
	w.Expect("0 0 3 3 snowy", facts)
	expect(ann, 0, 3)
	expect(w.Join("Cy"), 0, 3)
	w.Expect("true true", "world.clear_global_light(), world.clear_season(0)")
	w.Expect("nil 12 1 1 temperate", facts)
	expect(ann, 12, 1)
	w.Expect("nil nil nil nil nil false", "world.season(3), world.season_here(0), world.light_here(0), world.weather(0), world.weather_profile(0), world.set_weather(0, 0)")
}

func TestForcedWeatherLastsAnHourOfTheGame(t *testing.T) {
	w, _, bob, _ := annBobAndCat(t)
	snowing := func(p *shardtest.Player) bool {
		return p.Is(func(v *bot.View) bool { return v.Weather.Kind == 2 && v.Weather.Particles > 0 })
	}
	w.Expect("true false", "world.set_weather(ann, WeatherKindType.Snow), world.set_weather(ann, 9)")
	w.Tick()
	shown := bot.Get(bob.Bot, func(v *bot.View) uo.Weather { return v.Weather })
	w.Expect(fmt.Sprintf("density=%d,kind=2,temperature=%d", shown.Particles, shown.Temperature), "show(world.weather(bob))")
	w.Run(298 * time.Second)
	if !snowing(bob) || !snowing(w.Join("Cy")) {
		t.Error("the snow stopped early, or a newcomer has none")
	}
	w.Run(3 * time.Second)
	if snowing(bob) {
		t.Error("it is still snowing, in summer")
	}
}

func TestWinterBringsSnowInAThirdOfItsHours(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: staffFiles()})
	w.Lua("cat, hours = %v, {} world.set_season(0, SeasonType.Winter)", w.NPC("cat", shardtest.Start))
	for range 400 {
		for range w.Clock.Ticks(5 * time.Minute) {
			w.Clock.Advance()
		}
		w.Lua("local w = world.weather(cat) assert(w.temperature <= 0) hours[w.kind] = (hours[w.kind] or 0) + 1")
	}
	w.Expect("400 true", "hours[WeatherKindType.Snow] + hours[WeatherKindType.None], math.abs(hours[WeatherKindType.Snow] - 140) < 40")
}

func TestLampsNearPlayersAreToldWhenTheDarknessChanges(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "ambience.md")})
	gm, _ := w.JoinAs("Gem", components.GameMaster), w.Join("Bob")
	w.Lua(`local told = lamp.on_darkness
		calls = 0
		function lamp.on_darkness(...) calls = calls + 1 told(...) end`)
	gm.Do(gm.Say(".add lamp"))
	gm.Do(gm.Say(".add lamp at 200 200"))
	const glow, smoke = 0x37B9, 0x3728
	for _, step := range []struct {
		darkness int
		want     []uint16
	}{{12, []uint16{glow}}, {6, nil}, {5, []uint16{smoke}}, {0, nil}, {30, []uint16{glow}}} {
		w.Lua("world.set_global_light(%d)", step.darkness)
		var got []uint16
		for _, effect := range entriesDuring[uo.Effect](gm, func() { w.Run(30 * time.Second) }) {
			got = append(got, effect.Graphic)
		}
		if !slices.Equal(got, step.want) {
			t.Errorf("at darkness %d the lamp showed %X, want %X", step.darkness, got, step.want)
		}
	}
	w.Expect("3", "calls")
}
