// Package bank keeps players' gold. An account is the coins and checks in a bank box and nothing
// else. Each operation is one transfer, and so is done whole or not at all.
package bank

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/attention"
	"moonstone/systems/carry"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/window"
)

// worthKey is the prop that holds the value of a check.
const worthKey = "bank.worth"

// Result is how an operation ends.
type Result uint8

// The results.
const (
	Ok Result = iota
	NotEnoughGold
	TooMuch
	BackpackFull
	BankFull
	BadAmount
	NoPlayer
	NoBank
	Busy
	CheckTooSmall
	CheckTooBig
	NotInBank
	NotMoney
	results
)

// ResultNames is the members of BankResultType in Lua.
var ResultNames = [results]string{
	Ok: "Ok", NotEnoughGold: "NotEnoughGold", TooMuch: "TooMuch", BackpackFull: "BackpackFull", BankFull: "BankFull",
	BadAmount: "BadAmount", NoPlayer: "NoPlayer", NoBank: "NoBank", Busy: "Busy", CheckTooSmall: "CheckTooSmall",
	CheckTooBig: "CheckTooBig", NotInBank: "NotInBank", NotMoney: "NotMoney",
}

// Config is what the bank works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Props     *props.System
	Reach     *reach.Rules
	Windows   *window.System
	Carry     *carry.System
	// Rules is the default ones if nil.
	Rules *settings.Rules
}

// System is the bank.
type System struct {
	Config
	// OnDraft follows a charge that the coins in the backpack did not cover.
	OnDraft event.Signal[Draft]

	attention attention.Guard
}

// New makes the system.
func New(config Config) *System {
	config.Rules = config.Rules.OrDefault()
	return &System{Config: config}
}

// box is the bank box of a player in the world.
func (s *System) box(player ecs.Entity) (ecs.Entity, Result) {
	if !s.Store.Playing(player) {
		return ecs.Entity{}, NoPlayer
	}
	box := s.Factory.BankBox(player)
	if !s.Kinds.Traits(box).Container {
		return box, NoBank
	}
	return box, Ok
}

// boxFor is box for an operation on a sum of gold.
func (s *System) boxFor(player ecs.Entity, gold int) (ecs.Entity, Result) {
	box, result := s.box(player)
	if result == Ok && gold < 1 {
		result = BadAmount
	}
	return box, result
}

// Open shows a living player the bank box, until the player moves. It reports whether it did.
func (s *System) Open(player ecs.Entity) bool {
	box, result := s.box(player)
	if result != Ok || s.Reach.IsGhost(player) {
		return false
	}
	s.Reach.OpenBank(player)
	s.Windows.Open(player, box)
	return true
}

// Attend reports true to the first who asks about a player, and then false for half a second.
func (s *System) Attend(player ecs.Entity) bool {
	_, result := s.box(player)
	return result == Ok && s.attention.Claim(s.Clock, player)
}

// Balance is the worth of the coins and checks in a player's box.
func (s *System) Balance(player ecs.Entity) (gold int, ok bool) {
	box, result := s.box(player)
	for _, money := range s.account(box) {
		gold += s.Worth(money)
	}
	return gold, result == Ok
}

// Withdraw pays coins from the box into the backpack.
func (s *System) Withdraw(player ecs.Entity, gold int) Result {
	box, result := s.boxFor(player, gold)
	switch {
	case result != Ok:
		return result
	case gold > s.Rules.Bank.WithdrawalMax:
		return TooMuch
	}
	return s.exchange(s.account(box), gold, s.Factory.Backpack(player), BackpackFull)
}

// Deposit moves coins from the backpack into the box.
func (s *System) Deposit(player ecs.Entity, gold int) Result {
	box, result := s.boxFor(player, gold)
	if result != Ok {
		return result
	}
	return s.exchange(s.moneyIn(s.Factory.Backpack(player), template.GoldID), gold, box, BankFull)
}

// WriteCheck turns some of the balance into a check, which it leaves in the box.
func (s *System) WriteCheck(player ecs.Entity, gold int) Result {
	box, result := s.boxFor(player, gold)
	switch {
	case result != Ok:
		return result
	case gold < s.Rules.Bank.CheckMin:
		return CheckTooSmall
	case gold > s.Rules.Bank.CheckMax:
		return CheckTooBig
	}
	t := s.Factory.Transfer()
	s.draw(t, s.account(box), gold)
	s.planCheck(t, box, gold)
	return commit(t, BankFull)
}

// Cash turns a check that is in the box into coins there.
func (s *System) Cash(player, check ecs.Entity) Result {
	box, result := s.box(player)
	switch {
	case result != Ok:
		return result
	case !s.Kinds.Is(check, template.CheckID) || s.Worth(check) == 0 || s.Reach.LockedAway(check):
		return NotMoney
	case !s.Inventory.Within(check, box):
		return NotInBank
	}
	return s.exchange([]ecs.Entity{check}, s.Worth(check), box, BankFull)
}

// DepositItem moves coins or a check, which the player carries or is handing over, into the box.
// Only plain coins join its piles.
func (s *System) DepositItem(player, item ecs.Entity) Result {
	box, result := s.box(player)
	switch {
	case result != Ok:
		return result
	case s.Worth(item) == 0 || s.Inventory.Holder(item) != player || s.Reach.LockedAway(item):
		return NotMoney
	case s.Carry.Busy(item):
		return Busy
	case s.Inventory.Within(item, box):
		return Ok
	case s.isPlainGold(item):
		return s.exchange([]ecs.Entity{item}, s.Worth(item), box, BankFull)
	}
	if moved := s.Carry.MoveInto(item, box); !moved {
		return BankFull
	}
	return Ok
}
