package packetio

import (
	"errors"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/naming"
	"moonstone/net/uo"
	"moonstone/systems/factory"
	"moonstone/systems/report"
	"moonstone/systems/roster"
)

const (
	features = uo.FeatureT2A | uo.FeatureRenaissance | uo.FeatureThirdDawn | uo.FeatureLBR | uo.FeatureAoS | uo.FeatureSE |
		uo.FeatureML | uo.FeatureSA | uo.FeatureSixthSlot | uo.FeatureSeventhSlot | uo.FeatureLiveAccount
	listFlags = uo.ListContextMenus | uo.ListTooltips | uo.ListSixSlots | uo.ListSevenSlots | uo.ListSamuraiNinja | uo.ListElves | uo.ListClientType
)

func (c *client) characterNames() []string {
	var names []string
	for _, character := range c.Roster.Of(c.session.Account.ID) {
		names = append(names, c.Kinds.Name(character))
	}
	return names
}

func (c *client) offerCharacters() {
	send(c, uo.Features{Flags: features})
	send(c, uo.CharacterList{
		Names: c.characterNames(), Flags: listFlags,
		Cities: c.cities(),
	})
}

func (c *client) cities() (cities []uo.City) {
	for i, town := range c.Roster.Towns() {
		cities = append(cities, uo.City{
			Index: i, Town: town.Name, Building: town.Building, At: town.Place.Point, Facet: town.Place.Facet, Description: town.Description,
		})
	}
	return cities
}

func (c *client) handleInLobby(packet uo.ClientPacket) {
	account := c.session.Account.ID
	lingerer := c.Roster.InWorld(account)
	switch p := packet.(type) {
	case uo.PlayCharacter:
		if character, err := c.Roster.InSlot(account, p.Slot); err != nil {
			send(c, uo.Notice{Kind: uo.NoticeNoCharacter})
		} else if !lingerer.IsZero() && lingerer != character {
			send(c, uo.Notice{Kind: uo.NoticeCharacterInWorld})
		} else {
			c.enterWorld(character)
			c.Naming.AskIfUnnamed(character)
		}
	case uo.CreateCharacter:
		if !lingerer.IsZero() {
			send(c, uo.Notice{Kind: uo.NoticeCharacterInWorld})
		} else {
			c.createCharacter(p)
		}
	case uo.DeleteCharacter:
		switch err := c.Roster.Delete(account, p.Slot); {
		case errors.Is(err, roster.ErrInWorld):
			send(c, uo.DeleteRefused{Reason: uo.DeleteBeingPlayed})
		case err != nil:
			send(c, uo.DeleteRefused{Reason: uo.DeleteNoCharacter})
		default:
			send(c, uo.CharacterListUpdate{Names: c.characterNames()})
		}
	}
}

func (c *client) createCharacter(p uo.CreateCharacter) {
	account, wish := c.session.Account.ID, wishOf(p)
	refused := c.Naming.Check(wish.Name, c.RoleOf(account))
	if refused != nil && c.browser != nil { // whose form can show the reason
		c.deliver(report.Text{Text: naming.Refusal(refused)})
		return
	} else if refused != nil {
		wish.Name = naming.StandIn
	}
	character, err := c.Roster.CreateIn(p.City, account, wish)
	if err != nil {
		send(c, uo.Notice{Kind: uo.NoticeCharacterExists})
		return
	}
	c.enterWorld(character)
	if refused != nil {
		c.Speech.Tell(character, naming.Refusal(refused))
	}
	c.Naming.AskIfUnnamed(character)
}

func wishOf(p uo.CreateCharacter) factory.Character {
	wish := factory.Character{
		Name: p.Name, Race: template.Race(p.Race - uo.Human),
		Strength: p.Strength, Dexterity: p.Dexterity, Intelligence: p.Intelligence,
		SkinHue: int(p.SkinHue), Hair: int(p.Hair), HairHue: int(p.HairHue), Beard: int(p.Beard), BeardHue: int(p.BeardHue),
		ShirtHue: int(p.ShirtHue), TrouserHue: int(p.TrouserHue),
	}
	if p.Female {
		wish.Gender = template.Female
	}
	for _, skill := range p.Skills {
		wish.Skills = append(wish.Skills, components.Skill{ID: uint8(skill.ID), Value: uint16(skill.Points * 10)})
	}
	return wish
}

// enterWorld sends what every client needs, in an order that every client accepts. The surroundings
// follow later in the tick.
func (c *client) enterWorld(character ecs.Entity) {
	if c.Store.Position.Has(character) {
		c.letGoOf(character)
	}
	c.Roster.Enter(character, c.RoleOf(c.session.Account.ID))
	c.player, c.reports, c.view = character, c.Outbox.Open(character), c.Visibility.Open(character, c)
	at := *c.Store.Position.Get(character)
	width, height := c.Space.Facet(at.Facet).Terrain.Size()
	send(c, uo.EnterWorld{
		Serial: c.serialOf(character), Body: c.Store.Mobile.Get(character).Body,
		At: at.Point(), Facing: at.Facing, MapWidth: width, MapHeight: height,
	})
	c.loadFacet(at.Facet)
	send(c, uo.LoginComplete{})
	c.Show(character)
	c.status(character)
	c.statLocks()
	send(c, uo.WarMode{})
	if c.browser == nil { // the greeting is about a UO client's own files
		for _, line := range c.Greeting {
			c.Speech.Tell(character, line)
		}
	}
	c.Help.Entered(character)
	c.Log.Info().Str("account", c.session.Account.Name).Str("character", c.Kinds.Name(character)).Msg("entered the world")
}
