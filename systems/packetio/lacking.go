package packetio

import "moonstone/net/uo"

// The features that clients have buttons for and Moonstone lacks, as they follow "This shard has no".
const (
	spells    = "spells for players to cast"
	trade     = "trade window: set the item down for them instead"
	guilds    = "guilds or alliances"
	quests    = "quests"
	virtues   = "virtues"
	abilities = "special moves for weapons"
	houses    = "houses"
	books     = "books"
	outfits   = "macros for dressing"
)

// virtueGump is the type id with which a client, unbidden, replies for the paperdoll's virtue button.
const virtueGump = 0x1CD

// unreadFeatures is what each uo.Unread belongs to. The rest only tell of the client or answer
// nothing that was asked: 3F, B5 (sent at each login), FB, and BF/05, 0B, 0C, 0F and 1E.
var unreadFeatures = map[uint16]string{
	0x56: "maps to mark", 0x66: books, 0x93: books, 0xD4: books, 0x6F: trade, 0x71: "bulletin boards", 0x95: "dye tubs",
	0xA7: "tips", 0xAC: "such dialog", 0xB3: "chat channels", 0xEC: outfits, 0xED: outfits, 0xFA: "store",
	0xBF07: quests, 0xBF09: abilities, 0xBF0A: abilities, 0xBF2A: "change of race", 0xBF32: "flying", 0xBF33: "boats",
}

func (c *client) lacks(feature string) { c.Speech.Tell(c.player, "This shard has no "+feature+".") }

// refuseLacking answers the packets that have other uses too, and reports whether that is all there is to do.
func (c *client) refuseLacking(packet uo.ClientPacket) bool {
	switch p := packet.(type) {
	case uo.Speech:
		if p.Type == uo.SpeechGuild || p.Type == uo.SpeechAlliance {
			c.lacks(guilds)
			return true
		}
	case uo.GumpReply:
		if p.TypeID == virtueGump && p.Serial == c.serialOf(c.player) {
			c.lacks(virtues)
			return true
		}
	case uo.Drop:
		if other := c.find(p.Onto); other != c.player && c.Store.Player.Has(other) && c.view.Knows(other) {
			c.lacks(trade) // and the drop goes on, to put the item back
		}
	}
	return false
}
