package clients

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/net/uo"
	"moonstone/systems/factory"
)

// Events is how features take part in a session, and add to what its client is shown.
type Events struct {
	// BrowserCame tells of a client that has said that it is a browser, which it does once it has its list of characters.
	BrowserCame event.Signal[*Client]
	// Creating may change a new character, or refuse it with words that only a browser can show.
	Creating event.Question[*Creation, string]
	// Entering is for the packets that a client needs once it knows its character.
	Entering event.Signal[*Client]
	// Entered follows, with the character.
	Entered event.Signal[ecs.Entity]
	// Stepped follows the answer to a step that moved the player.
	Stepped event.Signal[ecs.Entity]
	// Leaving ends all that a character had going with its client. It comes when the client goes, and again
	// when the character leaves the world or is entered anew, as it may have lingered and been offered things.
	Leaving event.Signal[ecs.Entity]

	// The listeners of the rest may run on workers, side by side: they read the world, and change only their client.

	// LoadingFacet comes between the number of a map and the player's place on it, and LoadedFacet after both.
	LoadingFacet, LoadedFacet event.Signal[*Client]
	// SceneReset follows each packet at which a client forgets its weather: PlacePlayer, StepRejected and DeathScreen.
	SceneReset event.Signal[*Client]
	// Writing ends each tick's packets for a client that is in the world.
	Writing event.Signal[*Client]

	// ShowingItem may change how an item on the ground is shown.
	ShowingItem event.Signal[Draft[uo.GroundItem]]
	// ShownItem and ShownMobile follow the packet that describes an item on the ground or a mobile.
	ShownItem, ShownMobile event.Signal[Sight]
	// Hiding comes before something is taken off a client's screen.
	Hiding event.Signal[Vanishing]
	// OnShow asks whether an item that a mobile holds is drawn on it.
	OnShow event.Question[Pair, bool]

	// Notoriety asks how a mobile stands with a viewer, or with a stranger if that is zero. By default it is the mobile's own.
	Notoriety event.Question[Pair, template.Notoriety]
	// Partial asks whether a player may see any innocent in another colour than a stranger does.
	Partial event.Question[ecs.Entity, bool]
	// ItemNotoriety asks for the colour of an item's label.
	ItemNotoriety event.Question[Pair, template.Notoriety]
	// Captioning asks for a name other than the usual, for a label and the first line of a tooltip.
	Captioning event.Question[ecs.Entity, string]
	// Titling asks for the words on a paperdoll.
	Titling event.Question[ecs.Entity, string]
	// Tooltips may add lines. It comes whenever a thing is shown, so keep it cheap. A client
	// fetches new lines once the thing is shown again.
	Tooltips event.Signal[*Tooltip]
	// Status may fill in more of a status bar, which is Full only for the player's own.
	Status event.Signal[Draft[uo.Status]]
}

// Creation is a character that a client asks for.
type Creation struct {
	Client *Client
	Role   components.Role
	Wish   factory.Character
	// Profession is the number of a ready-made character, or 0.
	Profession int
	// Remark, if set, is told to the player on entering the world.
	Remark string
}

// Sight is something that a client is shown.
type Sight struct {
	Client *Client
	Of     ecs.Entity
}

// Vanishing is something that leaves a client's view, and may have ended.
type Vanishing struct {
	Client *Client
	Serial components.Serial
}

// Pair is a player, and a mobile or an item that it looks at.
type Pair struct{ Viewer, Seen ecs.Entity }

// Draft is a packet about an entity, before it is sent. A listener must not keep it.
type Draft[P uo.ServerPacket] struct {
	Client *Client
	Of     ecs.Entity
	Packet *P
}
