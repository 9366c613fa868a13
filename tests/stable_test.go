package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

// savedAs is each of a creature's saved components as bytes, but for those that change with every step.
func (p *paddock) savedAs(creature shardtest.Thing) map[string][]byte {
	all := map[string][]byte{}
	for _, saved := range p.Store.Saved() {
		if saved.Value(creature.Entity) != nil && !slices.Contains([]ecs.Component{p.Store.Position, p.Store.Random}, saved.Component) {
			all[saved.Name()] = new(record.Fields).Append(nil, func(f *record.Fields) { saved.Fields(f, creature.Entity) })
		}
	}
	return all
}

func TestAStabledPetIsTheSameCreatureAfterARestart(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{Dir: t.TempDir()})
	keeper := p.NPC("stablemaster", fromStart(3, 0))
	p.Lua(`mobile.set_name(%v, "Dobbin") mobile.set_skill(%[1]v, "Tactics", 77) npc.set_prop(%[1]v, "brand", "A") item.give(%[1]v, "apple")`, p.horse)
	p.edit(p.horse).Loyalty = 42
	before := p.savedAs(p.horse)

	entries := p.entriesOf(p.ann, keeper.Serial)
	if want := []uint32{3006123, 3006103, 3006104, 3006002, 3006035, 3006039, entryStable, entryClaimAll}; !slices.Equal(entries, want) {
		t.Errorf("the stablemaster's menu has %v, want %v", entries, want)
	}
	p.chooseEntry(p.ann, keeper.Serial, entryStable)
	p.answered(p.ann, p.ann.Target(p.horse.Serial))
	if p.ann.Sees(p.horse) || p.Inventory.Gold(p.ann.Entity) != 970 {
		t.Fatalf("the horse is not stabled for 30 gold: Ann has %d", p.Inventory.Gold(p.ann.Entity))
	}
	p.restart()
	p.Run(time.Second)
	p.chooseEntry(p.ann, keeper.Serial, entryClaimAll)
	if diff := cmp.Diff(before, p.savedAs(p.horse)); diff != "" || !p.ann.Sees(p.horse) {
		t.Errorf("another horse came out:\n%s", diff)
	}
	p.ann.Walk(geo.East, 6)
	p.Until(2*time.Second, "the horse to follow", func() bool { return p.apart(p.horse, p.ann.Thing) == 1 })
}

func TestTheStableFeeIsPaidWholeOrNotAtAll(t *testing.T) {
	p := newPaddock(t, shardtest.Options{})
	for _, purse := range []struct {
		pack, bank int
		want       string
	}{{0, 0, "NoGold 0 0"}, {29, 0, "NoGold 29 0"}, {10, 19, "NoGold 10 19"}, {10, 25, "Ok 0 5"}, {0, 30, "Ok 0 0"}, {31, 50, "Ok 1 50"}} {
		p.Lua(`local ann = %v
			bank.withdraw(ann, bank.balance(ann))
			for _, pile in ipairs(item.find(ann, %q)) do item.delete(pile) end
			if %d > 0 then item.give(ann, %[2]q, %[3]d) end
			bank.deposit(ann, %d)`, p.ann.Thing, coinID, purse.pack+purse.bank, purse.bank)
		result := p.Lua(`local result = stable.stable(%v, %v)
			for name, value in pairs(StableResultType) do if value == result then return name end end`, p.ann.Thing, p.horse)
		balance, _ := p.Bank.Balance(p.ann.Entity)
		if got := fmt.Sprint(result, " ", p.Inventory.Gold(p.ann.Entity), " ", balance); got != purse.want {
			t.Errorf("with %+v, got %s", purse, got)
		}
		p.Expect(fmt.Sprint(result == "Ok"), "stable.claim(%v, 1, 'horse') == StableResultType.Ok", p.ann.Thing)
	}
}

func TestDeletingACharacterLeavesNoOrphans(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{Dir: t.TempDir()})
	stabled, loose := p.tamed(p.ann, "horse"), p.tamed(p.ann, "cat")
	p.Expect("0", "stable.stable(%v, %v)", p.ann.Thing, stabled)
	p.ann.Do(p.ann.Use(p.horse.Serial))
	p.ann.Leave()
	lobby := p.Connect(bot.Options{Account: "Ann"})
	lobby.Do(lobby.Delete(0))
	p.Restart()
	for _, component := range []ecs.Component{p.Store.Player, p.Store.Pet, p.Store.Stabled, p.Store.Saddle} {
		if n := p.Store.World.Query(component).Count(); n != 0 {
			t.Errorf("%d entities still have %s", n, component.Name())
		}
	}
	p.Expect("nil nil", "npc.get_prop(%v, 'owner'), pet.info(%[1]v).owner", loose)
	if !p.Again(stabled).Entity.IsZero() {
		t.Error("the stabled horse outlived its owner")
	}
}

func TestAMountWhoseTemplateWasGoneComesBackToItsOwner(t *testing.T) {
	t.Parallel()
	const file = "templates/mobiles/pony.toml"
	p := newPaddock(t, shardtest.Options{Dir: t.TempDir(), Files: map[string]string{file: `mobile = [{ id = "pony", base_id = "horse" }]`}})
	pony, text := p.tamed(p.ann, "pony"), p.Options.Files[file]
	p.ann.Do(p.ann.Use(pony.Serial))
	p.Options.Files[file] = ""
	p.restart()
	p.Expect("false 1", "mobile.is_mounted(%v), pet.followers(%[1]v)", p.ann.Thing)
	p.Options.Files[file] = text
	p.restart()
	if !p.ann.Sees(pony) || p.Store.Pet.Get(p.Again(pony).Entity).Owner != components.Serial(p.ann.Serial) {
		t.Error("the pony is not back beside Ann")
	}
}
