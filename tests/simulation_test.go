package tests

import (
	"flag"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/spatial"
	"moonstone/tests/shardtest"
)

var (
	simulationSeed  = flag.Uint64("simulation-seed", 1, "the seed of the whole-shard simulation")
	simulationSteps = flag.Int("simulation-steps", 1500, "how many things happen in it")
)

// simulationDeeds are what scripts do to a player (%[1]v), with a number (%[2]d). None makes or ends gold.
var simulationDeeds = []string{
	`mobile.set_prop(%v, "luck", %d)`,
	`world.set_prop("last" .. %v %% 3, %d %% 4 > 0 and "text" or nil)`,
	`mobile.set_hue(%v, %d) mobile.set_hunger(%[1]v, %[2]d %% 20)`,
	`mobile.set_skill(%v, SkillType.Magery, %d %% 100) mobile.set_stats(%[1]v, {fame = %[2]d})`,
	`mobile.set_criminal(%v, %d %% 2 == 0) world.set_global_light(%[2]d %% 30)`,
	`local cap = item.give(%v, "cap") if cap then item.start_timer(cap, "t", %d) item.equip(cap, %[1]v) end`,
	`for _, cap in ipairs(item.find(%v, "cap")) do if (cap + %d) %% 2 == 0 then item.delete(cap) else item.set_name(cap, "kept") end end`,
	`bank.deposit(%v, %d %% 50)`,
	`bank.withdraw(%v, %d %% 50)`,
	`mobile.teleport(%v, 100, 100 + %d %% 2, 0)`,
}

func TestARandomShardKeepsItsInvariantsAndReplaysFromItsSeed(t *testing.T) {
	t.Parallel()
	first, again := simulate(t, *simulationSeed, 1), simulate(t, *simulationSeed, 2)
	if first != again {
		t.Errorf("seed %d gave the worlds %x and %x", *simulationSeed, first, again)
	}
}

type simulation struct {
	*shardtest.World
	dice    random.Stream
	online  map[string]*shardtest.Player
	created map[string]bool
}

// simulate plays a shard at random, and returns the hash of the world that comes of it.
func simulate(t *testing.T, seed uint64, workers int) uint64 {
	options := savedShard(t, map[string]string{
		"scripts/init.lua": crashScript, "templates/items/chest.toml": crashChest, "templates/spawns/felucca/porters.toml": savedRegion,
		savedPorterFile: "[[mobile]]\nid = 'porter'\nbody = 0x190\nscript_id = 'porter'\n[[mobile.equipment]]\nitems = ['cap']\n",
	})
	options.Settings = func(s *settings.Settings) { s.World.Seed, s.World.Workers = seed, workers }
	s := &simulation{shardtest.New(t, options), random.New(seed, 0), map[string]*shardtest.Player{}, map[string]bool{}}
	for step := range fewerIfShort(*simulationSteps, *simulationSteps/4) {
		s.step()
		if s.Tick(); step%10 == 0 {
			s.check()
		}
	}
	s.Stop()
	return s.Hash()
}

func (s *simulation) step() {
	name := random.Pick(&s.dice, []string{"Ann", "Bob", "Cat", "Dan"})
	switch p, roll := s.online[name], s.dice.IntN(200); {
	case p == nil && s.created[name]:
		s.online[name] = s.Rejoin(name)
	case p == nil:
		s.online[name], s.created[name] = s.Join(name), true
	case roll == 0:
		s.Stop()
		before := describeWorld(s.Store, s.Props.World(), true)
		s.Start(0)
		expectSameWorld(s.T, before, describeWorld(s.Store, s.Props.World(), true))
		clear(s.online)
	case roll == 1:
		checkpoint := copyOfWorld(s.World)
		s.Run(time.Second)
		crashTo(s.World, checkpoint)
		clear(s.online)
	case roll < 5:
		p.Leave()
		delete(s.online, name)
	case roll < 9:
		s.Run(3 * time.Second)
	case roll < 11:
		if npcs := s.Store.World.Query(s.Store.Mind).Entities(); len(npcs) > 0 {
			s.Lua("mobile.kill(%v)", s.Thing(random.Pick(&s.dice, npcs)))
		}
	case roll < 25:
		p.Walk(geo.Direction(s.dice.IntN(geo.Directions)), 2)
	case roll < 80:
		s.Lua(random.Pick(&s.dice, simulationDeeds), p.Thing, s.dice.Between(1, 999))
	default:
		moveGold(p.Bot, &s.dice)
	}
}

// check holds the world to its invariants, and the file to the world.
func (s *simulation) check() {
	s.T.Helper()
	checkContainment(s.T, s.Store)
	if minted, _ := s.Props.Get(s.Props.World(), "minted").(float64); goldIn(s.Store) != int(minted) {
		s.T.Fatalf("%v gold was minted, and there is %d", minted, goldIn(s.Store))
	}
	facet, indexed := s.Space.Facet(geo.Felucca), 0
	for _, index := range []*spatial.Index{facet.Players, facet.NPCs, facet.Items} {
		for _, entry := range index.Near(nil, shardtest.Start, 256) {
			if at := s.Store.Position.Get(entry.Entity); at == nil || at.Point() != entry.Point() {
				s.T.Fatalf("the index has %v at %v, and it is at %v", s.Thing(entry.Entity), entry.Point(), at)
			}
			indexed++
		}
	}
	if placed := s.Store.World.Query(s.Store.Position).Count(); placed != indexed {
		s.T.Fatalf("%d entities have a position, and %d are indexed", placed, indexed)
	}
	saved, world := readSaved(s.World)
	expectSameWorld(s.T, describeWorld(s.Store, s.Props.World(), false), describeWorld(saved, world, false))
}

// checkContainment checks that serials are unique, and that each item is in exactly one place.
func checkContainment(tb testing.TB, s *components.Store) {
	tb.Helper()
	listed := map[ecs.Entity]int{}
	for _, parent := range s.World.Query(s.Contents).Entities() {
		for _, item := range *s.Contents.Get(parent) {
			if where := s.Contained.Get(item); where == nil || where.Parent != s.SerialOf(parent) {
				tb.Fatalf("%d lists %d, which is at %+v", s.SerialOf(parent), s.SerialOf(item), where)
			}
			listed[item]++
		}
	}
	for _, e := range s.World.Query(s.Serial).Entities() {
		serial, places := s.SerialOf(e), listed[e]
		if s.Position.Has(e) {
			places++
		}
		if s.Lookup(serial) != e || serial.IsItem() && places != 1 || s.Contained.Has(e) != (listed[e] == 1) {
			tb.Fatalf("%d shares its serial, or is in %d places", serial, places)
		}
	}
}
