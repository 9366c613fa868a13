package clients

import (
	"errors"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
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

func (c *Client) characterNames() []string {
	var names []string
	for _, character := range c.Roster.Of(c.session.Account.ID) {
		names = append(names, c.Kinds.Name(character))
	}
	return names
}

func (c *Client) offerCharacters() {
	Send(c, uo.Features{Flags: features})
	Send(c, uo.CharacterList{
		Names: c.characterNames(), Flags: listFlags,
		Cities: c.cities(),
	})
}

func (c *Client) cities() (cities []uo.City) {
	for i, town := range c.Roster.Towns() {
		cities = append(cities, uo.City{
			Index: i, Town: town.Name, Building: town.Building, At: town.Place.Point, Facet: town.Place.Facet, Description: town.Description,
		})
	}
	return cities
}

func handleLobby(t *Table) {
	handleOn(t, inLobby, (*Client).playCharacter)
	handleOn(t, inLobby, (*Client).createCharacter)
	handleOn(t, inLobby, (*Client).deleteCharacter)
}

func (c *Client) playCharacter(p uo.PlayCharacter) {
	account := c.session.Account.ID
	character, err := c.Roster.InSlot(account, p.Slot)
	switch lingerer := c.Roster.InWorld(account); {
	case err != nil:
		Send(c, uo.Notice{Kind: uo.NoticeNoCharacter})
	case !lingerer.IsZero() && lingerer != character:
		Send(c, uo.Notice{Kind: uo.NoticeCharacterInWorld})
	default:
		c.enterWorld(character, "")
	}
}

func (c *Client) deleteCharacter(p uo.DeleteCharacter) {
	switch err := c.Roster.Delete(c.session.Account.ID, p.Slot); {
	case errors.Is(err, roster.ErrInWorld):
		Send(c, uo.DeleteRefused{Reason: uo.DeleteBeingPlayed})
	case err != nil:
		Send(c, uo.DeleteRefused{Reason: uo.DeleteNoCharacter})
	default:
		Send(c, uo.CharacterListUpdate{Names: c.characterNames()})
	}
}

func (c *Client) createCharacter(p uo.CreateCharacter) {
	account := c.session.Account.ID
	if !c.Roster.InWorld(account).IsZero() {
		Send(c, uo.Notice{Kind: uo.NoticeCharacterInWorld})
		return
	}
	creation := Creation{Client: c, Role: c.system.RoleOf(account), Wish: wishOf(p), Profession: p.Profession}
	if refusal := c.table.Creating.Ask(&creation); refusal != "" {
		c.Deliver(report.Text{Text: refusal})
		return
	}
	character, err := c.Roster.CreateIn(p.City, account, creation.Wish)
	if err != nil {
		Send(c, uo.Notice{Kind: uo.NoticeCharacterExists})
		return
	}
	c.enterWorld(character, creation.Remark)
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
func (c *Client) enterWorld(character ecs.Entity, remark string) {
	if c.Store.Position.Has(character) {
		c.table.Leaving.Emit(character)
	}
	c.Roster.Enter(character, c.system.RoleOf(c.session.Account.ID))
	c.player, c.reports, c.view = character, c.Outbox.Open(character), c.Visibility.Open(character, c)
	at := *c.Store.Position.Get(character)
	width, height := c.Space.Facet(at.Facet).Terrain.Size()
	Send(c, uo.EnterWorld{
		Serial: c.SerialOf(character), Body: c.Store.Mobile.Get(character).Body,
		At: at.Point(), Facing: at.Facing, MapWidth: width, MapHeight: height,
	})
	c.loadFacet(at.Facet)
	Send(c, uo.LoginComplete{})
	c.Show(character)
	c.Vitals(character)
	c.table.Entering.Emit(c)
	Send(c, uo.WarMode{})
	if c.browser == nil { // the greeting is about a UO client's own files
		for _, line := range c.system.Greeting {
			c.Tell(line)
		}
	}
	if remark != "" {
		c.Tell(remark)
	}
	c.table.Entered.Emit(character)
	c.system.Log.Info().Str("account", c.session.Account.Name).Str("character", c.Kinds.Name(character)).Msg("entered the world")
}
