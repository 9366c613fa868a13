package tests

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

// aloneInBritain enters the shipped shard, where nobody will walk in front of what is clicked.
func aloneInBritain(t *testing.T) *browserScene {
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	s.enter()
	s.page.Click(s.page.Find("button", "Got it"))
	s.clearTheStreets()
	return s
}

// clearTheStreets keeps deleting the NPCs near Ann.
func (s *browserScene) clearTheStreets() {
	s.Lua(`timer.every(0.1, function()
		local at = mobile.location(%v)
		for _, m in ipairs(at and world.mobiles_in_range(at.map, at.x, at.y, 24) or {}) do
			if not mobile.get_prop(m, "wanted") then npc.delete(m) end
		end
	end)`, s.ann)
	s.page.Await("%s.mobiles.size == 1", browserWorld)
}

// npcAt stands an NPC still, where aloneInBritain lets it be.
func (s *browserScene) npcAt(template string, at geo.Point) shardtest.Thing {
	npc := s.NPC(template, at)
	s.Lua("mobile.set_prop(%v, 'wanted', true) mobile.set_frozen(%[1]v, true)", npc)
	return npc
}

// told waits for words in the journal, and empties it so that they cannot be found twice.
func (s *browserScene) told(text string) {
	s.T.Helper()
	s.page.Find("#journal", text)
	chromium.Eval[bool](s.page, "!$('#journal').replaceChildren()")
}

// onItem is a point at which an item on the ground is painted.
func (s *browserScene) onItem(item shardtest.Thing) chromium.Point {
	s.T.Helper()
	at, foot := s.Where(item), s.onPage(s.Where(item))
	s.page.Await("%s.drawn.some(({thing}) => thing.serial == %v && thing.x == %d && thing.y == %d)", browserView, item, at.X, at.Y)
	return chromium.Eval[chromium.Point](s.page, fmt.Sprintf(`(({pick}) => Array.from({ length: 17 }, (_, i) => ({X: %v + i * 4 - 32, Y: %v - 40}))
		.filter(p => pick(p.X, p.Y, thing => thing.serial)?.serial == %v).at(1))(%s)`, foot.X, foot.Y, item, browserView))
}

func TestNothingThatABrowserTriesFailsInSilence(t *testing.T) {
	s := aloneInBritain(t)
	s.walksUpToGatesAndDoors()
	s.hearsOfStaleChoices()
	s.hearsOfRefusedMoves()
	s.hearsFromPetsAndTownsfolk()
}

func (s *browserScene) walksUpToGatesAndDoors() {
	p := s.page
	if tiles := s.Where(s.ann).Distance(inBritain(0, 0)); tiles != 2 {
		s.T.Fatalf("a new character starts %d tiles from the gate", tiles)
	}
	s.Lua("travel.offer(%v, world.items_in_range(0, %d, %d, 0)[1], function() end)", s.ann, britainGate.X, britainGate.Y)
	s.told("not close enough") // as a UO client is
	p.DoubleClick(s.onPage(inBritain(0, 0).Raised(20)))
	yew := p.Find(".gump .caption", "Yew")
	s.teleport(inBritain(6, 3))
	p.Click(yew)
	s.told("too far away")
	s.teleport(inBritain(0, 0))
	p.DoubleClick(s.onMobile(s.ann))
	p.Click(p.Find(".gump .caption", "Britain"))
	s.told("You are there already.")

	doors := s.Store.World.Query(s.Store.Door, s.Store.Position).Entities()
	doorway := inBritain(-17, -5)
	door := s.Thing(doors[slices.IndexFunc(doors, func(e ecs.Entity) bool { return s.Store.Door.Get(e).Shut.Place().Within(geo.Place{Point: doorway}, 0) })])
	for _, dy := range []int{4, -3} {
		s.Lua("item.set_open(%v, true)", door)
		s.teleport(geo.Point{X: doorway.X, Y: doorway.Y + dy, Z: doorway.Z})
		p.DoubleClick(s.onItem(door))
		p.Until("Ann to reach the door", func() bool { return s.Where(s.ann).Distance(doorway) == 1 })
		reached := s.Clock.Time()
		s.awaitLua("false", "item.is_open(%v)", door)
		if s.Clock.Time().Sub(reached) > 10*time.Second {
			s.T.Error("the door shut only by itself")
		}
	}
}

func (s *browserScene) hearsOfStaleChoices() {
	p := s.page
	s.teleport(inBritain(3, 3))
	smith := s.npcAt("blacksmith", inBritain(4, 2))
	p.RightClick(s.onMobile(smith))
	p.Find(".menu button", "Buy")
	s.teleport(inBritain(-6, 3))
	s.told("The menu has closed: you are too far away")
	s.expectOnPage("null", "$('.menu')")

	s.teleport(inBritain(3, 3))
	s.target(altKey, s.onMobile(smith), "Buy")
	s.Lua("npc.delete(%v)", smith)
	s.told("The menu has closed: that has moved, gone")
	p.Release(altKey)
}

func (s *browserScene) hearsOfRefusedMoves() {
	p := s.page
	p.Type("b")
	gold := p.Find(".slot", "1000")
	p.Drag(gold, p.Find("#toolbar button", "Help"))
	s.told("cannot be put there")
	s.teleport(inBritain(-16, -4))
	p.Drag(gold, s.onPage(inBritain(-15, -5))) // the bank's wall
	s.told("cannot be put there")
	s.teleport(inBritain(3, 3))
	p.Type("p")
	p.Drag(p.Find(".slot", "1000"), p.Find(".portrait", ""))
	s.told("cannot be worn")
	p.Type("p")
	peasant := s.npcAt("peasant", inBritain(4, 2))
	p.Drag(p.Find(".slot", "1000"), s.onMobile(peasant))
	s.told("who does not take it")
	s.Lua("npc.delete(%v)", peasant)

	s.Lua("bank.deposit(%v, 900) bank.open(%[1]v)", s.ann)
	p.Drag(p.Find(".slot", "100"), p.Find(".slots:has(.slot:only-child)", "900"), chromedp.ModifierShift)
	p.Find("[name=amount]", "")
	s.teleport(inBritain(3, 4))
	s.told("Nothing was moved")
	s.expectOnPage("null", "$('[name=amount]')")
}

func (s *browserScene) hearsFromPetsAndTownsfolk() {
	p := s.page
	smith := s.npcAt("blacksmith", inBritain(4, 3))
	p.Type("\rtrain cooking\r")
	s.told("That I cannot teach thee, but I can teach")
	p.Drag(p.Find(".slot", "100"), s.onMobile(smith))
	s.told("Keep thy gold")

	p.Type("\rvendor buy\r")
	p.Click(p.Find(".ware input", ""))
	p.Type(kb.ArrowUp)
	s.Lua("bank.deposit(%v, 99)", s.ann)
	p.Type("\r")
	s.told("gold was drawn from your bank account")
	s.Lua("npc.delete(%v)", smith)

	dog := s.npcAt("dog", inBritain(5, 4))
	s.Lua("pet.tame(%v, %v) mobile.set_name(%[2]v, 'Rex') mobile.set_skill(%[1]v, 'animal_taming', 100)", s.ann, dog)
	p.Type("\rall stay\r")
	s.told("Rex stays where it is.")
	s.Lua("mobile.teleport(%v, %d, %d, %d) mobile.kill(%[1]v)", dog, britainGate.X+60, britainGate.Y, britainGate.Z)
	s.told("Your pet has been killed: Rex.")

	s.Lua("mobile.kill(%v) mobile.set_criminal(%[1]v, true)", s.ann)
	s.npcAt("healer", inBritain(4, 3))
	p.Find("#journal", "I do not raise criminals.")
	s.told("Thy crime will be forgotten in 2 minutes.")
	askAgain := func(kills int32) {
		s.Condition.SetMurders(s.ann.Entity, components.Murders{Kills: kills})
		s.Store.Penance.Set(s.ann.Entity, components.Penance{KillsAt: s.Clock.Time().Add(3 * time.Hour).Unix(), ShortTermAt: math.MaxInt64})
		s.Lua("mobile.set_criminal(%v, false) mobile.set_prop(%[1]v, 'healer.next_offer', nil)", s.ann)
	}
	askAgain(6)
	s.told("Thy murders will be held against thee for 43 hours more.")
	askAgain(0)
	p.Click(p.Find(".gump .caption", "Live again"))
	s.awaitLua("false", "mobile.is_dead(%v)", s.ann)
}
