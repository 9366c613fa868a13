package tests

import (
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// latest is the newest packet of a type in a client's journal, or the zero value.
func latest[P uo.ServerPacket](p *shardtest.Player) (packet P) {
	if all := bot.Get(p.Bot, bot.Entries[P]); len(all) > 0 {
		packet = all[len(all)-1]
	}
	return packet
}

func expectLastWords(t *testing.T, p *shardtest.Player, want string) {
	t.Helper()
	if got := latest[uo.Message](p).Text; !strings.Contains(got, want) {
		t.Errorf("the last words were %q, want %q", got, want)
	}
}

func barOf(p *shardtest.Player, of shardtest.Thing) uo.Status {
	return bot.Get(p.Bot, func(v *bot.View) uo.Status { return v.Statuses[of.Serial] })
}

func TestTheSkillButtonTamesByTheCreaturesOwnScript(t *testing.T) {
	p := newPaddock(t, shardtest.Options{Files: map[string]string{"scripts/skills/animal_taming.lua": ""}}) // as in a shard without one
	ann := p.ann
	point := func(at shardtest.Thing, told uint32) {
		t.Helper()
		ann.Do(ann.Send(uo.TextCommand{Kind: uo.CommandUseSkill, Text: "35 0"}))
		p.answered(ann, ann.Target(at.Serial))
		if got := latest[uo.Cliloc](ann).Number; got != told {
			t.Errorf("told %d, want %d", got, told)
		}
	}
	p.Lua("mobile.set_skill(%v, 'AnimalTaming', 100)", ann.Thing)
	far := p.NPC("cat", fromStart(12, 0))
	point(far, 500446)
	point(ann.Thing, 502801)
	point(p.horse, 502804)
	cat := p.NPC("cat", fromStart(1, 0))
	point(cat, 1010597)
	p.Run(7 * time.Second)
	p.Expect(ann.String(), "pet.info(%v).owner", cat)

	p.Lua("mobile.kill(%v)", ann.Thing)
	p.Run(time.Second)
	ann.Do(ann.Send(uo.TextCommand{Kind: uo.CommandUseSkill, Text: "35 0"}))
	if ann.Is(func(v *bot.View) bool { return v.Cursor != nil }) || latest[uo.Cliloc](ann).Number != 1019048 {
		t.Error("a ghost was not refused")
	}
}

func TestOnlyItsOwnerRenamesAPetAndTheNameIsSaved(t *testing.T) {
	p := newPaddock(t, shardtest.Options{Dir: t.TempDir()})
	ann, bob := p.ann, p.Join("Bob")
	ann.Do(ann.Send(uo.Query{Kind: uo.QueryStatus, Serial: p.horse.Serial}))
	bob.Do(bob.Send(uo.Rename{Serial: p.horse.Serial, Name: "Stolen"}))
	expectLastWords(t, bob, "only a pet of your own")
	if !barOf(ann, p.horse).Renamable || barOf(bob, p.horse).Renamable || barOf(bob, p.horse).Name != "a horse" {
		t.Errorf("the owner's bar is %+v, and another's %+v", barOf(ann, p.horse), barOf(bob, p.horse))
	}
	for name, why := range map[string]string{"": "needs a letter", "GM Rex": "may not", "<b>Rex": "only Western", "#1042971": "only Western", "a\x01b": "only Western"} {
		ann.Do(ann.Send(uo.Rename{Serial: p.horse.Serial, Name: name}))
		expectLastWords(t, ann, why)
	}
	for name, why := range map[string]string{"Шарик": "only Western", strings.Repeat("a", 31): "30 characters", "Sir  Zoë": "answers to Sir Zoë"} {
		ann.Do(ann.Say(".petname " + name))
		ann.Do(ann.Target(p.horse.Serial))
		expectLastWords(t, ann, why)
	}
	ann.Do(ann.Send(uo.Rename{Serial: p.horse.Serial, Name: " Rex "}))
	bob.Do(bob.Send(uo.NameRequest{Serial: p.horse.Serial}))
	if barOf(bob, p.horse).Name != "Rex" || latest[uo.MobileName](bob) != (uo.MobileName{Serial: p.horse.Serial, Name: "Rex"}) {
		t.Errorf("another sees %+v and %+v", barOf(bob, p.horse), latest[uo.MobileName](bob))
	}
	p.restart()
	p.answered(p.ann, p.ann.Say("rex stay"))
	p.expectOrder(p.horse, "stay")

	p.ann.Do(p.ann.Send(uo.Query{Kind: uo.QueryStatus, Serial: p.horse.Serial}))
	p.Pets.Release(p.ann.Entity, p.horse.Entity)
	if p.Tick(); barOf(p.ann, p.horse).Renamable {
		t.Error("a released pet is still renamable")
	}
}

func TestTheHiddenAndTheFarGiveAwayNeitherNameNorProfile(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, bob, cy := w.Join("Ann"), w.Join("Bob"), w.Join("Cy")
	w.Condition.Mark(bob.Entity, components.Hidden, true)
	cy.Teleport(fromStart(60, 0))
	for _, serial := range []uint32{bob.Serial, cy.Serial, 0, 0x40FFFFFF} {
		ann.Do(ann.Send(uo.NameRequest{Serial: serial}, uo.ProfileRequest{Serial: serial}))
	}
	if name, profile := latest[uo.MobileName](ann), latest[uo.Profile](ann); name != (uo.MobileName{}) || profile != (uo.Profile{}) {
		t.Errorf("got %+v and %+v", name, profile)
	}
}

func TestAProfileIsItsOwnersBoundedAndSaved(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir()})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	write := func(p *shardtest.Player, text string) {
		p.Do(p.Send(uo.ProfileRequest{Write: true, Serial: ann.Serial, Text: text}))
	}
	write(ann, "<b>Ёж</b> 🦔\r\nof\aYew\rtown ")
	write(bob, "a fool")
	expectLastWords(t, bob, "only your own")
	long := strings.Repeat("é", 2001)
	write(ann, long)
	if expectLastWords(t, ann, "2001 characters"); latest[uo.Profile](ann).Text != long {
		t.Error("the long text was not handed back")
	}

	w.Restart()
	ann = w.Rejoin("Ann")
	gm := w.JoinAs("Gwen", components.GameMaster)
	gm.Do(gm.Send(uo.ProfileRequest{Serial: ann.Serial}))
	if got, want := latest[uo.Profile](gm), (uo.Profile{Serial: ann.Serial, Title: "Ann", Text: "<b>Ёж</b> 🦔\nof Yew\ntown"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	gm.Do(gm.Say(".clear_profile"))
	gm.Do(gm.Target(ann.Serial))
	gm.Do(gm.Send(uo.ProfileRequest{Serial: ann.Serial}))
	if expectLastWords(t, ann, "erased your profile"); latest[uo.Profile](gm).Text != "" {
		t.Error("the profile is still there")
	}
}

func TestStatLocksAreShownAtTheNextLogin(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir()})
	ann := w.Join("Ann")
	ann.Do(ann.Send(uo.SetStatLock{Stat: 0, Lock: uo.Locked}, uo.SetStatLock{Stat: 2, Lock: uo.LockDown},
		uo.SetStatLock{Stat: 3, Lock: uo.Locked}, uo.SetStatLock{Stat: 1, Lock: 3}))
	w.Restart()
	if got, want := latest[uo.StatLocks](w.Rejoin("Ann")), (uo.StatLocks{Serial: ann.Serial, Strength: uo.Locked, Intelligence: uo.LockDown}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlookersSeeABowAndASaluteButNotFromTheSaddle(t *testing.T) {
	p := newPaddock(t, shardtest.Options{})
	ann, bob := p.ann, p.Join("Bob")
	for name, action := range map[string]int{"bow": 32, "salute": 33} {
		ann.Do(ann.Send(uo.TextCommand{Kind: uo.CommandGesture, Text: name}))
		if got := latest[uo.Animation](bob); got.Serial != ann.Serial || got.Action != action || latest[uo.Animation](ann) != got {
			t.Errorf("%s was seen as %+v", name, got)
		}
	}
	ann.Do(ann.Use(p.horse.Serial))
	ann.Do(ann.Send(uo.TextCommand{Kind: uo.CommandGesture, Text: "bow"}))
	expectLastWords(t, ann, "while riding")
}

func newArmoury(t *testing.T) market {
	w := shardtest.New(t, shardtest.Options{
		Settings: func(s *settings.Settings) { s.World.StartingItems = nil },
		Files: map[string]string{
			"templates/items/i.toml": `item = [
				{ id = "sword", item_id = 0xF61, layer = "one_handed", weapon_type = "sword", script_id = "fussy" },
				{ id = "pike", item_id = 0x26BE, layer = "two_handed", weapon_type = "fencing", two_handed_weapon = true },
				{ id = "shield", item_id = 0x1B73, layer = "two_handed" },
				{ id = "salve", item_id = 0xE21, script_id = "salve" }]`,
			"scripts/items/fussy.lua": `fussy = { can_equip = function() return not unwilling end, can_pick_up = function() return not cursed end }`,
			"scripts/items/salve.lua": `salve = { on_use = function(_, user) return target.pick(user, function(picked) salved = picked.serial end) end }`,
		},
	})
	return market{w, w.Join("Ann")}
}

func TestEquipLastWeaponSwapsByTheRulesOfMovingByHand(t *testing.T) {
	m := newArmoury(t)
	ann, pack := m.ann, m.pack(m.ann)
	sword, pike, shield := m.give(ann, "sword", 1), m.give(ann, "pike", 1), m.give(ann, "shield", 1)
	press := func(held ...shardtest.Thing) {
		t.Helper()
		ann.Do(ann.Send(uo.Button{Player: ann.Serial, Kind: uo.ButtonLastWeapon}))
		for _, item := range []shardtest.Thing{sword, pike, shield} {
			if slices.Contains(held, item) {
				m.expectIn(ann, item, 1, ann.Thing)
			} else {
				m.expectIn(ann, item, 1, pack)
			}
		}
	}
	m.wield(ann, pike)
	m.drag(ann, pike, 1, pack)
	m.wield(ann, sword)
	m.wield(ann, shield)
	m.Lua("cursed = true")
	press(sword, shield)
	expectLastWords(t, ann, "cannot change weapons")
	m.Lua("cursed = false")
	press(pike)
	m.Lua("unwilling = true")
	press(pike)
	m.Lua("unwilling = false")
	press(sword)
	press(pike)

	ann.Do(ann.Lift(sword.Serial, 1))
	ann.Do(ann.Drop(fromStart(1, 0)))
	ann.Do(ann.Send(uo.Button{Player: ann.Serial, Kind: uo.ButtonLastWeapon}))
	expectLastWords(t, ann, "no weapon that you held last")
}

func TestTheBandageMacroAnswersTheItemsCursor(t *testing.T) {
	m := newArmoury(t)
	ann := m.ann
	m.answered(ann, ann.Send(uo.UseOn{Item: m.give(ann, "salve", 1).Serial, Target: ann.Serial}))
	m.Expect(ann.String(), "salved")
	if ann.Is(func(v *bot.View) bool { return v.Cursor != nil }) {
		t.Error("the cursor is still on the screen")
	}
	ann.Do(ann.Send(uo.UseOn{Item: m.give(ann, "shield", 1).Serial, Target: ann.Serial}))
	expectLastWords(t, ann, "cannot be used on anyone")
}

func TestTheWorldMapIsToldWhereThePartyIs(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann, bob, cy, stranger := w.Join("Ann"), w.Join("Bob"), w.Join("Cy"), w.Join("Di")
	recruit(ann, bob, cy)
	bob.Teleport(fromStart(90, 40))
	w.Condition.Mark(cy.Entity, components.Hidden, true)
	for p, want := range map[*shardtest.Player][]uo.Tracked{ann: {{Serial: bob.Serial, At: geo.Place{Point: fromStart(90, 40)}}}, stranger: nil} {
		p.Do(p.Send(uo.TrackRequest{Kind: uo.TrackParty}))
		if got := latest[uo.PartyPositions](p).Members; !slices.Equal(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAScriptsCommandTakesThePlaceOfANewerBuiltInOne(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua": `commands.register("petname", { role = "player" }, function(call) call.reply("the script's own") end)`,
	}})
	ann := w.Join("Ann")
	market{w, ann}.answered(ann, ann.Say(".petname"))
	expectLastWords(t, ann, "the script's own")
	w.Save(map[string]string{"scripts/init.lua": ""})
	ann.Do(ann.Say(".petname"))
	expectLastWords(t, ann, "Usage: .petname <name>")
}
