package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/bank"
	"moonstone/systems/factory"
	"moonstone/systems/pet"
	"moonstone/systems/stable"
	"moonstone/tests/shardtest"
)

// ruled is an arena with a grocer and a second player, whose rules change by reloads.
type ruled struct {
	arena
	grocery grocery
	bob     *shardtest.Player
}

func newRuled(t *testing.T) ruled {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{
		Files: map[string]string{
			"templates/mobiles/m.toml": arenaMobiles, "templates/items/i.toml": arenaItems, "scripts/mobiles/witness.lua": arenaScript,
			"templates/items/food.toml": `item = [{ id = "apple", item_id = 0x09D0, name = "apple", weight = 1, stackable = true }]`,
			"templates/shops/s.toml":    `shop = [{ id = "grocer", vendors = ["grocer"], buy = [{ item = "apple", price = 3, amount = 1 }] }]`,
			"templates/mobiles/more.toml": `mobile = [{ id = "grocer", body = 400, skills = { cooking = 40 } },
				{ id = "pony", body = 200, taming = { min_skill = 10, slots = 2, foods = ["apple"], mount_item_id = 0x3E9F } }]`,
		},
		Settings: func(s *settings.Settings) { s.World.StartingItems, s.World.TickMS = nil, 500 },
	})
	m := market{w, w.Join("Ann")}
	return ruled{arena{m}, grocery{m, w.NPC("grocer", fromStart(0, 2))}, w.Join("Bob")}
}

// set replaces the rules by some keys of one table, and gives the Lua state that follows short names for the players.
func (r ruled) set(table string, keys ...string) {
	r.T.Helper()
	mustReload(r.World, map[string]string{settings.File: "[rules." + table + "]\n" + strings.Join(keys, "\n")})
	r.Lua("ann, bob, grocer = %v, %v, %v", r.ann.Thing, r.bob.Thing, r.grocery.grocer)
}

func (r ruled) expectHeard(p *shardtest.Player, text string, want bool) {
	r.T.Helper()
	if r.Tick(); p.Heard(text) != want {
		r.T.Errorf("%q was heard: %v, want %v", text, !want, want)
	}
}

func TestTheRulesOfFightingChangePlay(t *testing.T) {
	r := newRuled(t)
	dummy, turtle := r.target("dummy", 1), r.target("turtle", -1)
	r.Lua(`mobile.set_stats(%v, { strength = 100, stamina_max = 50, stamina = 50 })
		mobile.set_skill(%[1]v, "Tactics", 50, 50) mobile.set_skill(%[1]v, "Anatomy", 20, 20)`, r.ann.Thing)
	r.set("combat", "swing_scale = 1000", "swing_stamina_base = 50", "default_speed = 10", "fist_damage_min = 10", "fist_damage_max = 10",
		"damage_percent = 100", "tactics_percent = 100", "anatomy_percent = 50", "strength_percent = 40",
		"hit_percent = 100", "armor_percent_min = 10", "armor_percent_max = 10", "fight_seconds = 2", "bow_range = 3")
	r.Expect("1 20 20", "combat.weapon(ann).swing_seconds, combat.weapon(ann).damage_min, combat.weapon(ann).damage_max")
	for range 5 {
		r.Expect("true", "combat.swing(ann, %v)", turtle)
		r.Run(time.Second)
	}
	r.expectHitsLost(turtle, 5*(20-4))
	r.arm(r.ann, "bow")
	r.Expect("3 true", "combat.range(ann), combat.attack(ann, %v)", r.target("dummy", 5))
	r.Run(2 * time.Second)
	r.Expect("nil", "combat.target(ann)")

	r.set("poison", "damage = 10", "damage_per_level = 100", "pulses = 2", "pulse_seconds = 1")
	r.Lua("combat.poison(%v, 1)", dummy)
	r.Run(4 * time.Second)
	r.expectHitsLost(dummy, 220)

	r.set("regeneration", "hits_seconds = 0.5", "resurrection_hits = 3")
	r.Lua("npc.set_prop(%v, 'regen.hits', nil)", dummy)
	r.Run(5 * time.Second)
	r.expectHitsLost(dummy, 210)
	r.Expect("true true 3", "mobile.kill(bob), mobile.resurrect(bob), mobile.stats(bob).hits")

	r.Lua("combat.damage(bob, 100, ann)")
	r.Expect("1 false", "mobile.murders(ann).kills, mobile.is_murderer(ann)")
	r.set("law", "murderer_kills = 1", "criminal_seconds = 2")
	r.Lua("mobile.resurrect(bob) mobile.set_criminal(bob, true)")
	r.Run(3 * time.Second)
	r.Expect("true false", "mobile.is_murderer(ann), mobile.criminal(bob)")
	if seen := bot.Get(r.bob.Bot, func(v *bot.View) uo.Notoriety { return v.Mobiles[r.ann.Serial].Notoriety }); seen != uo.Murderer {
		t.Errorf("Bob sees Ann as %v", seen)
	}
}

func TestTheRulesOfCharactersChangePlay(t *testing.T) {
	r := newRuled(t)
	r.set("characters", "stat_min = 20", "stat_max = 80", "stats_total = 130", "skill_max = 70", "skills_total = 100", "skill_cap = 120",
		"hits_base = 5", "hits_per_strength = 2", "stat_cap = 300")
	e, err := r.Roster.Create(99, factory.Character{
		Name: "Cy", Strength: 99, Dexterity: 99, Skills: components.Skills{{ID: 1, Value: 999}, {ID: 2, Value: 999}},
	})
	if err != nil {
		t.Fatal(err)
	}
	stats, skills := r.Store.Stats.Get(e), r.Condition.SkillsOf(e)
	if got := fmt.Sprint(stats.Strength, stats.Dexterity, stats.Intelligence, stats.Hits.Max, skills.Get(1), skills.Get(2), skills.Get(9)); got !=
		"80 30 20 165 {1 0 700 1200} {2 0 300 1200} {9 0 0 1200}" {
		t.Errorf("the character is %s", got)
	}
	if r.Tick(); statusAsSeen(r.ann, r.ann.Thing).StatCap != 300 {
		t.Errorf("the status is %+v", statusAsSeen(r.ann, r.ann.Thing))
	}

	practise := "for _ = 1, 30 do skill.check(ann, 'Cooking', 0, 100) end"
	r.Lua("for id = 0, 57 do mobile.set_skill(%v, id, 0) end", r.ann.Thing)
	r.set("skills", "novice_below = 1", "novice_gain_max = 0.1", "gain_factor = 0")
	r.Lua("%s", practise)
	r.Expect("1", "mobile.skill(ann, 'Cooking').value")
	r.set("skills", "novice_below = 0", "gain_factor = 100", "total_cap = 3.5")
	r.Lua("%s", practise)
	r.Expect("3.5", "mobile.skill(ann, 'Cooking').value")

	r.set("weight", "stones_base = 1", "stones_per_strength = 0", "step_stamina = 7", "running_factor = 3")
	r.Lua("mobile.set_stats(ann, { stamina_max = 50, stamina = 50 }) mobile.set_prop(ann, 'regen.stamina', 0) item.give(ann, 'apple', 5)")
	r.ann.Walk(geo.North, 1)
	r.Expect("1 29", "mobile.max_weight(ann), mobile.stats(ann).stamina")

	r.set("party", "members_max = 2", "invitation_seconds = 1")
	r.Parties.Invite(r.ann.Entity, r.bob.Entity)
	r.Run(time.Second)
	r.expectHeard(r.ann, "did not answer", true)
	r.Parties.Invite(r.ann.Entity, r.bob.Entity)
	r.Parties.Accept(r.bob.Entity, r.ann.Entity)
	r.Parties.Invite(r.ann.Entity, r.Join("Di").Entity)
	r.expectHeard(r.ann, "The party is full", true)
}

func TestTheRulesOfPetsChangePlay(t *testing.T) {
	r := newRuled(t)
	pony, other := r.NPC("pony", fromStart(3, 0)), r.NPC("pony", fromStart(3, 1))
	r.set("pets", "followers_max = 3", "loyalty_max = 30", "hunger_minutes = 1", "friends_max = 0", "docile_skill = 5",
		"obey_percent = 60", "obey_per_taming_lacked = 2", "obey_per_lore_lacked = 1", "loyalty_per_meal = 1")
	r.Lua("pony, other = %v, %v mobile.set_skill(ann, 'AnimalTaming', 0) mobile.set_skill(ann, 'AnimalLore', 0)", pony, other)
	r.Expect("3 true true", "pet.max_followers(), pet.tame(ann, pony) == PetResultType.Ok, pet.tame(ann, other) == PetResultType.TooManyFollowers")
	if chance := r.Pets.ControlChance(r.ann.Entity, pony.Entity); chance != 0.3 || r.Pets.SetFriend(pony.Entity, r.bob.Entity, true) {
		t.Errorf("the pony obeys with a chance of %v, or takes a friend", chance)
	}
	r.Run(2 * time.Minute)
	r.Expect("28", "pet.loyalty(pony)")
	apples := r.give(r.ann, "apple", 5)
	r.Expect("true 30 3", "pet.feed(ann, pony, %v) == PetFeedResultType.Fed, pet.loyalty(pony), item.amount(%[1]v)", apples)
	if status := statusAsSeen(r.ann, r.ann.Thing); status.MaxFollowers != 3 {
		t.Errorf("the status is %+v", status)
	}

	r.set("stables", "fee = 7", "pets_max = 1", "lead_range = 3")
	coins := r.give(r.ann, coinID, 10)
	r.Lua("pet.tame(ann, %v)", other)
	r.Expect("7 1 true true 3", "stable.fee(), stable.max_pets(), stable.stable(ann, %v) == StableResultType.Ok, "+
		"stable.stable(ann, %v) == StableResultType.Full, item.amount(%v)", pony, other, coins)
}

func TestTheRulesOfTradeChangePlayAndWhatIsSaid(t *testing.T) {
	r := newRuled(t)
	coins := r.give(r.ann, coinID, 1000)
	r.set("shops", "range = 1")
	r.Expect("false", "vendor.open_buy(grocer, ann)")
	r.set("shops", "restock_minutes = 1")
	r.ann.Do(r.ann.Buy(r.grocery.grocer.Serial, lineOf(r.grocery.window(r.ann, "buy")[0], 1)))
	r.Expect("false", "vendor.open_buy(grocer, ann)")
	r.expectHeard(r.ann, "I am sold out. Come back in a minute.", true)
	mustReload(r.World, doctest.Files(t, "rules.md"))
	r.grocery.window(r.ann, "buy")
	r.expectHeard(r.ann, "Nothing left! Try again in 2 hours.", true)
	r.ann.Do(r.ann.Say(".limits"))
	r.expectHeard(r.ann, "You may lead 8 followers.", true)
	r.set("training", "teacher_skill = 40", "divisor = 2", "skill_max = 15", "gold_per_tenth = 4")
	r.Run(time.Minute)
	r.Expect("true", "vendor.open_buy(grocer, ann)")

	r.Lua("for id = 0, 57 do mobile.set_skill(ann, id, 0) end trainer.quote(grocer, ann, 'Cooking')")
	r.expectHeard(r.ann, "Hand me 600 gold", true)
	r.Expect("true 15 397", "trainer.pay(grocer, ann, %v), mobile.skill(ann, 'Cooking').value, item.amount(%[1]v)", coins)
	r.Lua("mobile.set_skill(bob, 'Cooking', 0) trainer.quote(grocer, bob, 'Cooking')")
	r.Expect("false", "trainer.pay(grocer, bob, %v)", r.give(r.bob, coinID, 3))
	r.expectHeard(r.bob, "I teach no cooking for less than 4 gold.", true)

	r.set("bank", "withdrawal_max = 5", "check_min = 10", "check_max = 20")
	r.expectBank("deposit", 100, "Ok", 297, 100)
	r.expectBank("withdraw", 6, "TooMuch", 297, 100)
	r.expectBank("check", 21, "CheckTooBig", 297, 100)
	r.expectBank("check", 10, "Ok", 297, 100)
}

func TestTheRulesOfTheWorldChangePlay(t *testing.T) {
	r := newRuled(t)
	r.set("items", "decay_minutes = 1", "door_seconds = 1")
	apple, door := r.lay("apple", 1, fromStart(5, 5)), r.lay("sack", 1, fromStart(8, 8))
	r.Doors.Hang(door.Entity, geo.Place{Point: fromStart(8, 8)}, 0x675)
	r.Doors.Open(door.Entity)
	if r.Run(time.Second); r.Store.Door.Get(door.Entity).Open {
		t.Error("the door is still open")
	}
	if r.Run(time.Minute); r.Store.World.Alive(apple.Entity) {
		t.Error("the apple has not decayed")
	}

	r.set("speech", "range = 3")
	r.bob.Teleport(fromStart(4, 0))
	r.ann.Do(r.ann.Say("far"))
	r.Lua("npc.say(grocer, 'hail')")
	r.expectHeard(r.bob, "far", false)
	r.expectHeard(r.bob, "hail", false)
	r.expectHeard(r.ann, "hail", true)

	r.set("sky", "minute_seconds = 1", "night_darkness = 29")
	r.Lua("before = world.time(0, 0).minutes")
	r.Run(5 * time.Second)
	r.Expect("5", "(world.time(0, 0).minutes - before) % 60")
	darkest := uint8(0)
	for x := 0; x < 24*60*16; x += 60 * 16 { // an hour later at each
		darkest = max(darkest, r.Ambience.Darkness(geo.Place{Point: geo.Point{X: x}}))
	}
	if darkest != 29 {
		t.Errorf("the night's darkness is %d", darkest)
	}
}

func TestAReloadTakesRulesWithTheScriptsAndSaysWhatNeedsARestart(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{
		Files:    map[string]string{settings.File: "rules.stables.fee = 1", "scripts/init.lua": "fee = world.rule('stables.fee')"},
		Settings: func(s *settings.Settings) { s.Rules.Pets.FollowersMax = 9 },
	})
	problems := w.Save(map[string]string{settings.File: "rules.stables.fee = 2\nserver.name = 'Other'"})
	if want := "moonstone.toml:2: warning: server.name has changed, which takes effect only after a restart"; !strings.Contains(problems.String(), want) {
		t.Errorf("the reload says %q", problems)
	}
	w.Expect("2 2 9 true 29.1", "fee, stable.fee(), pet.max_followers(), world.rule('overload_tires'), world.rule('pets.docile_skill')")

	if err := w.Save(map[string]string{settings.File: "\nrules.stables.fee = -1"}).Err(); err == nil || !strings.Contains(err.Error(), "moonstone.toml:2: fee must be") {
		t.Errorf("a bad rule gives %v", err)
	}
	w.Join("Ann") // whom the scripts' trial in an empty world does not meet
	if w.Save(map[string]string{settings.File: "rules.stables.fee = 3", "scripts/init.lua": "assert(#world.players() == 0)"}).Err() == nil {
		t.Error("a failing script was loaded")
	}
	w.Expect("2 2", "stable.fee(), world.rule('stables.fee')")
	mustReload(w, map[string]string{settings.File: "", "scripts/init.lua": ""})
	w.Expect("30", "stable.fee()")
	if _, err := w.Scripts.Eval("test.lua", "world.rule('stable.fee')"); err == nil || !strings.Contains(err.Error(), `did you mean "stables.fee"`) {
		t.Errorf("a misspelt rule gives %v", err)
	}
}

func TestSystemsThatAreGivenNoRulesHaveTheDefaults(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Settings: func(s *settings.Settings) { s.Rules = settings.Rules{} }})
	w.Expect("30", "stable.fee()")
	want, forPets := *settings.DefaultRules(), *settings.DefaultRules()
	forPets.PetsLeaveWithOwner = false // a program that wires pets by hand would never bring them back
	if *pet.New(pet.Config{}).Rules != forPets || *bank.New(bank.Config{Rules: &settings.Rules{}}).Rules != want {
		t.Error("a Config without rules does not give the defaults")
	}
}

func TestEveryResultHasANameInLua(t *testing.T) {
	for _, names := range [][]string{bank.ResultNames[:], stable.ResultNames[:], pet.ResultNames[:], pet.ObedienceNames[:], pet.MealNames[:]} {
		if slices.Contains(names, "") {
			t.Errorf("one is missing from %q", names)
		}
	}
}
