package packetio

import (
	"strconv"
	"strings"

	"moonstone/components"
	"moonstone/internal/features/help"
	"moonstone/internal/features/macro"
	"moonstone/internal/features/petname"
	"moonstone/internal/features/profile"
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// ButtonSystems is the systems behind a client's other buttons and macros.
type ButtonSystems struct {
	Help     *help.System
	Profiles *profile.System
	PetNames *petname.System
	Macros   *macro.System
}

func (c *client) handleButtons(packet uo.ClientPacket) {
	player := c.player
	switch p := packet.(type) {
	case uo.TextCommand:
		c.runMacro(p)
	case uo.HelpRequest:
		c.Dialogs.Submit(player, func() { c.Help.Open(player) })
	case uo.ProfileRequest:
		if p.Write {
			c.Profiles.Write(player, c.find(p.Serial), p.Text)
		} else {
			c.Profiles.Read(player, c.find(p.Serial))
		}
	case uo.Rename:
		if !c.PetNames.Rename(player, c.find(p.Serial), p.Name) {
			c.answer(uo.Query{Kind: uo.QueryStatus, Serial: p.Serial}) // the bar has the old name again
		}
	case uo.NameRequest:
		if e := c.find(p.Serial); c.Store.Mobile.Has(e) && c.Use.Reads(player, e) {
			send(c, uo.MobileName{Serial: p.Serial, Name: c.Kinds.Name(e)})
		}
	case uo.SetStatLock:
		c.Macros.LockStat(player, p.Stat, uint8(p.Lock))
		c.statLocks()
	case uo.UseOn:
		c.Dialogs.Submit(player, func() { c.Macros.UseOn(player, c.find(p.Item), components.Serial(p.Target)) })
	case uo.TrackRequest:
		if p.Kind == uo.TrackParty {
			c.Parties.Locate(player)
		}
	case uo.Button:
		c.press(p)
	case uo.CastSpell:
		c.lacks(spells)
	case uo.Unread:
		if feature, needsAnswer := unreadFeatures[p.ID]; needsAnswer {
			c.lacks(feature)
		}
	}
}

func (c *client) runMacro(p uo.TextCommand) {
	switch p.Kind {
	case uo.CommandOpenDoor:
		c.Use.DoorAhead(c.player)
	case uo.CommandUseSkill:
		first, _, _ := strings.Cut(p.Text, " ")
		skill, err := strconv.Atoi(first)
		if err != nil {
			skill = -1
		}
		c.Macros.UseSkill(c.player, skill)
	case uo.CommandGesture:
		c.Macros.Gesture(c.player, p.Text)
	case uo.CommandCast, uo.CommandCastFromBook, uo.CommandOpenBook:
		c.lacks(spells)
	case uo.CommandVirtue:
		c.lacks(virtues)
	default:
		c.lacks("such macro")
	}
}

func (c *client) press(p uo.Button) {
	switch p.Kind {
	case uo.ButtonLastWeapon:
		c.Macros.EquipLastWeapon(c.player)
	case uo.ButtonAbility:
		if p.Ability != 0 {
			c.lacks(abilities)
			send(c, uo.ClearAbility{})
		}
	case uo.ButtonGuild:
		c.lacks(guilds)
	case uo.ButtonQuests:
		c.lacks(quests)
	default:
		c.lacks(houses)
	}
}

func (c *client) statLocks() {
	locks := components.ValueOf(c.Store.StatLocks, c.player)
	send(c, uo.StatLocks{
		Serial: c.serialOf(c.player), Strength: uo.Lock(locks.Strength), Dexterity: uo.Lock(locks.Dexterity), Intelligence: uo.Lock(locks.Intelligence),
	})
}

func (c *client) deliverButtons(r report.Report) {
	switch r := r.(type) {
	case report.Profile:
		send(c, uo.Profile{Serial: uint32(r.Of), Title: r.Title, Text: r.Text})
	case report.PartyPositions:
		var positions uo.PartyPositions
		for _, member := range r.Members {
			positions.Members = append(positions.Members, uo.Tracked{Serial: uint32(member.Who), At: member.At})
		}
		send(c, positions)
	}
}
