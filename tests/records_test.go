package tests

import (
	"errors"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/records"
	"moonstone/tests/shardtest"
)

func TestTheManualsGuildsLastAndAreNeverDoubled(t *testing.T) {
	w, ann := effectsWorld(t, doctest.Files(t, "records.md")[initFile]+`
		ecs.system { with = { "guild", "record" }, every = 1, run = function(_, guild, r) if r.key == "rich" then guild.gold = 1000 end end }`)
	empty := w.Hash()
	w.Expect("true true nil", `found_guild("rich", "Rich") ~= nil, found_guild(7, "Poor") == record.find("guild", "7"), found_guild("rich", "Again")`)
	if w.Hash() == empty {
		t.Error("records are not in the world's hash")
	}
	w.Lua(`enlist(%v) record.set_prop(record.find("guild", "rich"), "motto", "More")`, ann.Thing)
	w.Run(2 * time.Second)
	mustReload(w, nil)
	crashTo(w, copyOfWorld(w))
	w.Expect("3 The Night Watch More", `#record.list"guild", ecs.get(ecs.get(%v, "member", "guild"), "guild", "title"), record.get_prop(record.find("guild", "rich"), "motto")`, ann.Thing)
	w.Stop()
	w.Start(8 * 24 * time.Hour)
	w.Tick()
	w.Expect("2 nil rich guild", `ecs.count{ with = "record" }, record.find("guild", 7), record.key(record.list"guild"[2]), record.kind(record.list"guild"[2])`)
}

func TestARecordsSerialIsNotUsedAgainAfterACrash(t *testing.T) {
	w, _ := effectsWorld(t, "")
	checkpoint := copyOfWorld(w)
	lost := w.Lua(`return record.create"match"`)
	crashTo(w, checkpoint)
	w.Expect("nil true", `record.kind(%s), record.create"match" > %[1]s`, lost)
}

func TestAFailedReloadLeavesNoRecordBehind(t *testing.T) {
	const ensure = `ecs.declare("quest", { step = "integer" })
		local q, new = record.ensure("quest", "rats") if new then ecs.add(q, "quest", { step = 1 }) end `
	w, _ := effectsWorld(t, "")
	w.Options.ScriptsMayFail = true
	w.Lua(`world.set_prop("live", true)`) // so that the trial in an empty world passes
	if w.Save(map[string]string{initFile: ensure + `assert(not world.get_prop"live")`}).Err() == nil {
		t.Fatal("the reload went through")
	}
	w.Expect("0", `#record.list"quest"`)
	mustReload(w, map[string]string{initFile: ensure})
	w.Options.Files[initFile] = `ecs.declare("quest", { step = "integer" })`
	w.Restart()
	w.Expect("1", `ecs.get(record.find("quest", "rats"), "quest", "step")`)
}

func TestNoClientAndNoOtherModuleReachesARecord(t *testing.T) {
	w, _ := effectsWorld(t, "")
	gm := w.JoinAs("Gem", components.Administrator)
	e, err := feature.Get[*records.System](w.World()).Create("guild", "watch")
	mustSave(t, err)
	r := w.Thing(e)
	for _, p := range []uo.ClientPacket{uo.TooltipRequest{Serials: []uint32{r.Serial}}, uo.Query{Kind: uo.QueryStatus, Serial: r.Serial}, uo.Attack{Serial: r.Serial}} {
		gm.Do(gm.Send(p))
	}
	if gm.Sees(r) || gm.Is(func(v *bot.View) bool { return v.Opponent != 0 }) || w.Store.Find(components.Serial(r.Serial)) != (ecs.Entity{}) {
		t.Error("a record passes for an object")
	}
	w.Expect("nil nil false false false guild watch", `item.name(%v), mobile.name(%[1]v), item.delete(%[1]v), mobile.kill(%[1]v), record.delete(%v), ecs.get(%[1]v, "name", "name")`, r, gm.Thing)
	w.Expect("false", `(pcall(ecs.set, %v, "name", "name", "x"))`, r)
	if gm.Do(gm.Say(".inspect " + r.String())); !gm.Heard(`Kind="guild"`) {
		t.Errorf("inspect showed %v", bot.Get(gm.Bot, bot.Entries[uo.Message]))
	}
}

func TestRecordsCountAgainstTheEntityLimit(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{ScriptsMayFail: true, Settings: func(s *settings.Settings) { s.World.MaxEntities = 1000 }})
	if _, err := w.Scripts.Eval("flood.lua", `for _ = 1, 2000 do record.create"match" end`); err == nil || !strings.Contains(err.Error(), "max_entities") {
		t.Errorf("the flood ended with %v", err)
	}
	if _, err := feature.Get[*records.System](w.World()).Create("match", ""); !errors.Is(err, records.ErrFull) || w.Store.World.Len() != 1000 {
		t.Errorf("with %d entities, Create gave %v", w.Store.World.Len(), err)
	}
}
