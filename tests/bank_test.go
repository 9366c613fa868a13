package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func (m market) bankBox(p *shardtest.Player) shardtest.Thing {
	return m.Thing(m.Factory.BankBox(p.Entity))
}

// expectBank runs a bank function for Ann, and checks its result and her gold afterwards.
func (m market) expectBank(function string, argument any, result string, carried, banked int) {
	m.T.Helper()
	m.Expect(fmt.Sprint(m.Lua("return BankResultType."+result), " ", banked), "bank.%s(%v, %v), bank.balance(%[2]v)", function, m.ann.Thing, argument)
	if got := m.Inventory.Gold(m.ann.Entity); got != carried {
		m.T.Errorf("after %s %v Ann carries %d gold, want %d", function, argument, got, carried)
	}
}

func TestTheBankBoxShutsAtAMoveButNotAtATurn(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, box := m.ann, m.bankBox(m.ann)
	coins := m.stock(box, coinID, 50)
	for _, move := range []func(){func() { ann.Walk(geo.East, 1) }, func() { ann.Teleport(fromStart(9, 9)) }} {
		m.Expect("false true", "bank.is_open(%v), bank.open(%[1]v)", ann.Thing)
		m.Tick()
		ann.Do(ann.Step(geo.North, false))
		m.expectIn(ann, coins, 50, box)
		m.Expect("true", "bank.is_open(%v)", ann.Thing)
		move()
		ann.Teleport(shardtest.Start)
		ann.Do(ann.Use(box.Serial))
		if ann.Sees(box) || ann.Sees(coins) {
			t.Error("the box is still shown")
		}
		m.expectLiftRefused(ann, coins, uo.LiftNotYours)
		m.drag(ann, m.give(ann, coinID, 1), 1, box)
		m.Expect("50", "bank.balance(%v)", ann.Thing)
	}
	m.Lua("bank.open(%v)", ann.Thing)
	m.expectLiftRefused(ann, box, uo.LiftImmovable)
}

func TestTheBankKeepsItsLimits(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	m.give(m.ann, coinID, 60000)
	m.expectBank("deposit", 0, "BadAmount", 60000, 0)
	m.expectBank("deposit", 60001, "NotEnoughGold", 60000, 0)
	m.expectBank("deposit", 60000, "Ok", 0, 60000)
	m.stock(m.bankBox(m.ann), coinID, 10000)
	m.expectBank("withdraw", -1, "BadAmount", 0, 70000)
	m.expectBank("withdraw", 60001, "TooMuch", 0, 70000)
	m.expectBank("check", 4999, "CheckTooSmall", 0, 70000)
	m.expectBank("check", 1000001, "CheckTooBig", 0, 70000)
	m.expectBank("check", 70001, "NotEnoughGold", 0, 70000)
	m.expectBank("check", 65000, "Ok", 0, 70000)
	check := m.made("item.find(%v, 'bank_check')[1]", m.bankBox(m.ann))
	m.expectBank("withdraw", 60000, "Ok", 60000, 10000)
	m.Expect("10000", "bank.worth(%v)", check)
	m.expectBank("withdraw", 1, "BackpackFull", 60000, 10000)
	m.expectBank("deposit_item", m.made("item.find(%v, %q)[1]", m.ann.Thing, coinID), "Ok", 0, 70000)
	m.Expect("true", "item.move_into(%v, %v)", check, m.ann.Thing)
	m.expectBank("cash", check, "NotInBank", 0, 60000)
	m.expectBank("cash", m.give(m.ann, "rock", 1), "NotMoney", 0, 60000)
	m.expectBank("deposit_item", m.lay(coinID, 5, fromStart(1, 0)), "NotMoney", 0, 60000)
	m.ann.Do(m.ann.Lift(check.Serial, 1))
	m.expectBank("deposit_item", check, "Busy", 0, 60000)
	m.ann.Do(m.ann.DropOnto(m.ann.Serial))
	m.expectBank("deposit_item", check, "Ok", 0, 70000)

	m.Lua("bank.open(%v)", m.ann.Thing)
	m.ann.Do(m.ann.Use(check.Serial))
	m.expectBank("cash", check, "NotMoney", 0, 70000)
	m.Expect("2", "#item.find(%v, %q)", m.bankBox(m.ann), coinID)
	m.Expect("true nil false", "bank.withdraw(%v, 1) == BankResultType.NoPlayer, bank.balance(%[1]v), bank.open(%[1]v)", m.NPC("porter", fromStart(1, 1)))
}

func TestAFullBankBoxChangesNothing(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	box := m.bankBox(m.ann)
	m.stock(box, coinID, 59990)
	check := m.stock(box, "bank_check", 1)
	m.Lua("item.set_prop(%v, 'bank.worth', 70000) while item.move_into(item.create('rock', 0, 1, 1, 0), %v) do end", check, box)
	m.Expect("125", "#item.contents(%v)", box)
	m.give(m.ann, coinID, 11)
	m.expectBank("deposit", 11, "BankFull", 11, 129990)
	m.expectBank("deposit", 10, "Ok", 1, 130000)
	m.expectBank("cash", check, "BankFull", 1, 130000)
	m.expectBank("check", 5000, "BankFull", 1, 130000)
	m.expectBank("check", 60000, "Ok", 1, 130000) // in the place of the pile that pays for it
}

func TestTheBankerServesBySpeechAndByHand(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	m := market{w, w.Join("Ann")}
	ann := m.ann
	m.Until(time.Minute, "a banker in view of the start", func() bool {
		return m.Lua("for _, s in ipairs(world.mobiles_in_range(0, 1337, 1999, 18)) do if mobile.template(s) == 'banker' then return true end end") == "true"
	})
	banker := m.NPC("banker", m.Where(ann.Thing).Moved(geo.East))
	m.NPC("banker", m.Where(ann.Thing).Moved(geo.West))
	m.Lua("mobile.set_frozen(%v, true)", banker)
	m.stock(m.bankBox(ann), coinID, 9000)
	for _, talk := range []struct {
		words, answer string
		keywords      []uint16
	}{
		{"Deposit 600", "deposited 600 gold", nil},
		{"check my BALANCE", "balance is 9600 gold", nil},
		{"I wish to withdraw 1,000.", "withdrawn 1000 gold", nil},
		{"withdraw 100", "withdrawn 100 gold", []uint16{0}},
		{"abheben 7", "withdrawn 7 gold", []uint16{0}},
		{"kontostand", "balance is 8493 gold", []uint16{1}},
		{"bank check 5000", "check for 5000 gold", []uint16{2, 3}},
		{"withdraw -5", "whole number", nil},
		{"withdraw " + strings.Repeat("9", 100), "more than 60000", nil},
	} {
		ann.Do(ann.Say(talk.words, talk.keywords...))
		m.Run(time.Second)
		answers := 0
		for _, message := range bot.Get(ann.Bot, bot.Entries[uo.Message]) {
			answers += strings.Count(message.Text, talk.answer)
		}
		if answers != 1 {
			t.Errorf("%q got the answer %q %d times", talk.words, talk.answer, answers)
		}
	}
	m.drag(ann, m.made("item.find(%v, %q)[1]", ann.Thing, coinID), 7, banker)
	m.expectBank("deposit", 0, "BadAmount", 1500, 8500)
	ann.Do(ann.Say("bank"))
	if !itemShown(ann, m.Thing(m.Inventory.Worn(ann.Entity, template.LayerBank))).Open {
		t.Error("the box did not open")
	}
}

func TestTheBankersMenuOpensTheBox(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	m := market{w, w.Join("Ann")}
	banker := m.NPC("banker", m.Where(m.ann.Thing).Moved(geo.East))
	m.ann.Do(m.ann.AskMenu(banker.Serial))
	m.ann.Do(m.ann.Choose(1))
	if m.Tick(); !itemShown(m.ann, m.bankBox(m.ann)).Open {
		t.Error("the box did not open")
	}
}

func TestTheBankPageRuns(t *testing.T) {
	m := newMarket(t, shardtest.Options{Files: doctest.Files(t, "bank.md")})
	m.stock(m.bankBox(m.ann), coinID, 100)
	m.Lua("pay_out(%v, 60) pay_out(%[1]v, 60)", m.ann.Thing)
	if m.Tick(); !m.ann.Heard("40 gold is left.") || !m.ann.Heard("The bank declines.") {
		t.Error("the example did not pay once and decline once")
	}
}
