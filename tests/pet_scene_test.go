package tests

import (
	"maps"
	"slices"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// The menu entries of pets and stables.
const (
	entryTame, entryKill, entryFollow, entryGuard, entryStop, entryStay = 3006130, 3006111, 3006108, 3006107, 3006112, 3006114
	entryBefriend, entryUnfriend, entryTransfer, entryRelease           = 3006110, 3006099, 3006113, 3006118
	entryStable, entryClaimAll                                          = 3006126, 3006127
)

// paddock is the shipped content with no spawn regions, on level grass, where Ann has a tame horse.
type paddock struct {
	market
	horse shardtest.Thing
}

func newPaddock(t *testing.T, options shardtest.Options) *paddock {
	t.Helper()
	files := map[string]string{}
	for _, name := range content.Files(content.Default(), "templates/spawns") {
		files[name] = ""
	}
	maps.Copy(files, options.Files)
	if options.Land == nil {
		options.Land = terraintest.New(256, 256).Atlas()
	}
	options.Shipped, options.Files = true, files
	w := shardtest.New(t, options)
	p := &paddock{market: market{w, w.Join("Ann")}}
	p.horse = p.tamed(p.ann, "horse")
	return p
}

// tamed makes a pet beside its owner.
func (p *paddock) tamed(owner *shardtest.Player, template string) shardtest.Thing {
	p.T.Helper()
	creature := p.NPC(template, p.Where(owner.Thing).Moved(geo.South))
	p.Expect("true", "pet.tame(%v, %v) == PetResultType.Ok", owner.Thing, creature)
	p.Tick()
	return creature
}

func (p *paddock) restart() {
	p.T.Helper()
	p.Restart()
	p.ann, p.horse = p.Rejoin("Ann"), p.Again(p.horse)
}

func (p *paddock) apart(a, b shardtest.Thing) int { return p.Where(a).Distance(p.Where(b)) }

func (p *paddock) expectOrder(creature shardtest.Thing, want string) {
	p.T.Helper()
	p.Expect(want, "pet.order(%v).order", creature)
}

// answered takes the result of an action, and lets the hooks that it sets off run.
func (m market) answered(who *shardtest.Player, err error) {
	m.T.Helper()
	who.Do(err)
	m.Run(100 * time.Millisecond)
}

// entriesOf opens a context menu, and lists the texts of its entries that can be chosen.
func (m market) entriesOf(who *shardtest.Player, of uint32) (clilocs []uint32) {
	m.T.Helper()
	who.Do(who.AskMenu(of))
	if menu := bot.Get(who.Bot, func(v *bot.View) *uo.ContextMenu { return v.ContextMenu }); menu != nil {
		for _, entry := range menu.Entries {
			if clilocs = append(clilocs, entry.Cliloc); entry.Flags&uo.EntryDisabled != 0 {
				clilocs[len(clilocs)-1] = 0
			}
		}
	}
	return clilocs
}

func (m market) chooseEntry(who *shardtest.Player, of, cliloc uint32) {
	m.T.Helper()
	entries := m.entriesOf(who, of)
	if !slices.Contains(entries, cliloc) {
		m.T.Fatalf("the menu has %v, and not %d", entries, cliloc)
	}
	m.answered(who, who.Choose(slices.Index(entries, cliloc)))
}

// pressLast presses a button of the newest gump.
func (m market) pressLast(who *shardtest.Player, button uint32) {
	m.T.Helper()
	open := bot.Get(who.Bot, func(v *bot.View) []bot.Gump { return slices.Clone(v.Gumps) })
	if len(open) == 0 {
		m.T.Fatalf("no gump is open\n%s", m.Log())
	}
	m.answered(who, who.Press(open[len(open)-1], button, nil))
}

func (p *paddock) edit(creature shardtest.Thing) *components.Pet {
	return p.Store.Pet.Edit(creature.Entity)
}

func looksMounted(viewer *shardtest.Player, rider shardtest.Thing) bool {
	return viewer.Is(func(v *bot.View) bool {
		_, worn := v.Worn(rider.Serial, uo.LayerMount)
		return worn
	})
}
