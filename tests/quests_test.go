package tests

import (
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestThePaperdollsQuestsButtonOpensTheJournal(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	ann := w.Join("Ann")
	ann.Do(ann.Send(uo.Button{Player: ann.Serial, Kind: uo.ButtonQuests}))
	w.Until(time.Second, "the journal", func() bool {
		return ann.Is(func(v *bot.View) bool {
			return len(v.Gumps) == 1 && slices.Contains(v.Gumps[0].Lines, "The Stolen Seals")
		})
	})
	if ann.Heard("no quests") {
		t.Error("the button was refused as well")
	}
}

func TestAnAuthorsSecondQuestIsJustData(t *testing.T) {
	t.Parallel()
	quest := doctest.Blocks(t, "quests.md", "lua")[0]
	passScenarios(t, shippedWith(t, map[string]string{
		"scripts/quests/rat_catcher.lua": quest,
		"scripts/quests/misspelt.lua":    strings.Replace(quest, "gives =", "give =", 1),
		"tests/rat_test.lua": `test("the rat catcher follows the first quest", function()
			local first, progress = require("quests.stolen_seals"), require("common.quests.progress")
			require("quests.rat_catcher")
			local ann, host = sim.player("Ann"), sim.spawn("innkeeper")
			sim.say(ann, "quest")
			expect.equal(sim.gump(ann), nil, "an offer that is too early")
			progress.begin(first, ann)
			for _ in ipairs(first.steps) do progress.advance(first, ann) end
			sim.use(ann, host)
			sim.press(ann, "Accept")
			for _ = 1, 2 do mobile.kill(sim.spawn("sewer_rat", 3), ann) end
			sim.say(ann, ".quests")
			expect.shown(ann, "Rats killed: 2 of 2")
			sim.use(ann, host)
			expect.equal({ item.count(ann, "apple"), item.count(ann, "bandage") }, { 0, 10 })
		end)
		test("a wrong key", function()
			expect.equal({ pcall(require, "quests.misspelt") }, { false, 'scripts/quests/misspelt.lua:4: a step has no key "give"' })
		end)`,
	}), "rat_test")
}
