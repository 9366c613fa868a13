package tests

import (
	"fmt"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/law"
	"moonstone/tests/shardtest"
)

// guildWorld has Ann and Bob in the Watch, Cyd in the Thieves, and Dan in no guild.
func guildWorld(tb testing.TB, files map[string]string) (w *shardtest.World, ann, bob, cyd, dan *shardtest.Player) {
	w = shardtest.New(tb, shardtest.Options{Files: files, Settings: func(s *settings.Settings) { s.Rules.Guilds.FoundingGold = 0 }})
	ann, bob, cyd, dan = w.Join("Ann"), w.Join("Bob"), w.Join("Cyd"), w.Join("Dan")
	w.Lua(`watch, thieves = guild.found(%v, "The Watch", "NW"), guild.found(%v, "Thieves", "TT") guild.add(watch, %v)
		function agree(of) assert(guild.offer(watch, thieves, of)) assert(guild.accept(watch, thieves, of)) end`, ann.Thing, cyd.Thing, bob.Thing)
	return w, ann, bob, cyd, dan
}

func TestGuildsColoursAndNamesChangeAtOnce(t *testing.T) {
	w, ann, bob, cyd, dan := guildWorld(t, nil)
	sees := func(viewer, seen *shardtest.Player, want uo.Notoriety) {
		t.Helper()
		w.Until(time.Second, fmt.Sprint("the colour ", want), func() bool {
			return viewer.Is(func(v *bot.View) bool { return v.Mobiles[seen.Serial].Notoriety == want })
		})
	}
	sees(ann, bob, uo.Ally)
	sees(bob, ann, uo.Ally)
	w.Lua(`agree "war"`)
	sees(cyd, bob, uo.Enemy)
	sees(bob, cyd, uo.Enemy)
	cyd.Walk(geo.East, 1) // a step is shared among those who see the walker alike
	sees(bob, cyd, uo.Enemy)
	sees(dan, cyd, uo.Innocent)

	w.Lua(`combat.attack(%v, %v) guild.set_title(%v, "Keeper")`, ann.Thing, cyd.Thing, bob.Thing)
	dan.Do(dan.Send(uo.TooltipRequest{Serials: []uint32{bob.Serial}}))
	lines := bot.Get(dan.Bot, func(v *bot.View) []uo.TooltipLine { return v.Tooltips[bob.Serial].Lines })
	if len(lines) != 2 || lines[0].Args != "Bob [NW]" || lines[1].Args != "Keeper, The Watch" {
		t.Errorf("the tooltip is %+v", lines)
	}
	w.Lua(`guild.resign(%v)`, bob.Thing)
	sees(bob, cyd, uo.Innocent)
	sees(cyd, bob, uo.Innocent)
	w.Expect("true", `combat.target(%v) ~= nil`, ann.Thing)
	w.Lua(`agree "peace"`)
	w.Expect("nil innocent", `combat.target(%v), mobile.notoriety(%[1]v)`, ann.Thing)
}

func TestGuildChatReachesOnlyItsOwn(t *testing.T) {
	w, ann, bob, cyd, dan := guildWorld(t, map[string]string{"scripts/init.lua": `events.on("before_guild_chat", function(e) return e.text ~= "rude" end)`})
	bob.Teleport(geo.Point{X: 10, Y: 10})
	say := func(channel uo.SpeechType, text string) { ann.Do(ann.Send(uo.Speech{Type: channel, Text: text})) }
	say(uo.SpeechAlliance, "early")
	w.Lua(`agree "alliance"`)
	say(uo.SpeechGuild, "ours")
	say(uo.SpeechGuild, "rude")
	say(uo.SpeechAlliance, "<b>all</b>\n")
	w.Until(time.Second, "the alliance's chat", func() bool { return cyd.Heard("<b>all</b>") && bob.Heard("<b>all</b>") })
	if !ann.Heard("in no alliance") || !bob.Heard("ours") || cyd.Heard("ours") || bob.Heard("early") || bob.Heard("rude") || dan.Heard("all</b>") {
		t.Error("words went astray")
	}
	if ann.Do(ann.Send(uo.Button{Kind: uo.ButtonGuild})); !ann.Heard("no guild menu") {
		t.Error("a shard without the scripts is silent")
	}
}

func TestGuildsOutliveADeletedLeaderAndLetEnemiesLoot(t *testing.T) {
	w, ann, bob, cyd, dan := guildWorld(t, map[string]string{
		"scripts/init.lua": `seen = {} for _, name in ipairs { "guild_left", "guild_treaty", "guild_disbanded" } do
			events.on(name, function(e) table.insert(seen, e.name .. ":" .. (e.reason or e.change or e.guild_name)) end) end`,
	})
	w.Lua(`agree "war"`)
	mayLoot := func(p *shardtest.Player) bool {
		return feature.Get[*law.System](w.World()).LootAllowed.Ask(law.Looting{Looter: p.Entity, Owner: cyd.Entity})
	}
	if !mayLoot(bob) || mayLoot(dan) {
		t.Error("an enemy may not loot, or a stranger may")
	}
	for _, p := range []*shardtest.Player{ann, cyd} {
		p.Leave()
		if err := w.Roster.Delete(w.Store.Player.Get(p.Entity).AccountID, 0); err != nil {
			t.Fatal(err)
		}
	}
	w.Run(200 * time.Millisecond)
	w.Expect("leader 1 0 Ann:war Ann:deleted Cyd:disbanded Cyd:Thieves Cyd:disbanded",
		`guild.member(%v).rank, #guild.list(), #guild.info(watch).wars, table.concat(seen, " ")`, bob.Thing)
}

func BenchmarkGuildStanding(b *testing.B) {
	w, ann, _, cyd, dan := guildWorld(b, nil)
	w.Lua(`agree "war"`)
	judging := feature.Get[*law.System](w.World())
	for name, viewer := range map[string]*shardtest.Player{"in no guild": dan, "at war": ann} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				judging.SeenBy(viewer.Entity, cyd.Entity)
			}
		})
	}
}

func TestTheManualsGuildScriptRuns(t *testing.T) {
	w, _, _, _, dan := guildWorld(t, map[string]string{"scripts/init.lua": doctest.Blocks(t, "guilds.md", "lua")[0]})
	w.Lua(`agree "war" guild.surrender(thieves, watch)`)
	w.Store.Murders.Set(dan.Entity, components.Murders{Kills: 5})
	w.Run(100 * time.Millisecond)
	w.Expect("1 false That is not allowed.", `record.get_prop(watch, "wars_won"), guild.add(watch, %v)`, dan.Thing)
}

func TestGuildmatesAreOnTheMapUnlessHiddenAndADisguiseHidesTheGuild(t *testing.T) {
	w, ann, bob, _, _ := guildWorld(t, nil)
	eve := joinTapped(w, uo.CreateCharacter{Name: "Eve", Race: uo.Human})
	w.Lua(`guild.add(watch, %d) mobile.set_hidden(%v, true) mobile.disguise(%v, { name = "Nobody" }, 60)`, eve.Serial, ann.Thing, bob.Thing)
	eve.Do(eve.Send(uo.TrackRequest{Kind: uo.TrackGuild}, uo.TooltipRequest{Serials: []uint32{bob.Serial}}))
	var marked []uo.Guildmate
	for _, packet := range eve.take() {
		if positions, ok := packet.(uo.PartyPositions); ok {
			marked = positions.Guildmates
		}
	}
	if len(marked) != 1 || marked[0].Serial != bob.Serial {
		t.Errorf("the map marks %+v", marked)
	}
	if lines := bot.Get(eve.Bot, func(v *bot.View) []uo.TooltipLine { return v.Tooltips[bob.Serial].Lines }); len(lines) != 1 || lines[0].Args != "Nobody" {
		t.Errorf("the tooltip is %+v", lines)
	}
}
