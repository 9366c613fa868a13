package lacking

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

// The features that clients have buttons for and Moonstone lacks, as they follow "This shard has no".
const (
	spells    = "spells for players to cast"
	quests    = "quests"
	virtues   = "virtues"
	abilities = "special moves for weapons"
	designs   = "designing of houses"
	outfits   = "macros for dressing"
)

// virtueGump is the type id with which a client, unbidden, replies for the paperdoll's virtue button.
const virtueGump = 0x1CD

// unreadFeatures is what each uo.Unread belongs to. The rest only tell of the client or answer
// nothing that was asked: 3F, 71 (boards are gumps), B5 (sent at each login), FB, and BF/05, 0B, 0C, 0F and 1E.
var unreadFeatures = map[uint16]string{
	0xA7: "tips", 0xAC: "such dialog", 0xB3: "chat channels", 0xEC: outfits, 0xED: outfits, 0xFA: "store",
	0xBF09: abilities, 0xBF0A: abilities, 0xBF2A: "change of race", 0xBF32: "flying",
}

func lacks(c *clients.Client, what string) { c.Tell("This shard has no " + what + ".") }

func refuse[P uo.ClientPacket](what string) func(*clients.Client, P) {
	return func(c *clients.Client, _ P) { lacks(c, what) }
}

func packets(_ *feature.World, t *clients.Table) {
	t = t.Fallback()
	clients.Handle(t, refuse[uo.CastSpell](spells))
	clients.Ignore[uo.TrackRequest](t)

	clients.Ignore[uo.Unread](t)
	for id, what := range unreadFeatures {
		clients.HandleKind(t, id, refuse[uo.Unread](what))
	}

	clients.Handle(t, refuse[uo.TextCommand]("such macro"))
	clients.HandleKind(t, uo.CommandVirtue, refuse[uo.TextCommand](virtues))
	for _, kind := range []uo.CommandKind{uo.CommandCast, uo.CommandCastFromBook, uo.CommandOpenBook} {
		clients.HandleKind(t, kind, refuse[uo.TextCommand](spells))
	}

	clients.Handle(t, refuse[uo.Button](designs))
	clients.HandleKind(t, uo.ButtonQuests, refuse[uo.Button](quests))
	clients.HandleKind(t, uo.ButtonAbility, func(c *clients.Client, p uo.Button) {
		if p.Ability != 0 {
			lacks(c, abilities)
			clients.Send(c, uo.ClearAbility{})
		}
	})

	clients.Intercept(t, func(c *clients.Client, p uo.GumpReply) bool {
		pressed := p.TypeID == virtueGump && p.Serial == c.SerialOf(c.Player())
		if pressed {
			lacks(c, virtues)
		}
		return pressed
	})
}
