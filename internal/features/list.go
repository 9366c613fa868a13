// Package features lists the built-in features. See docs/adding-a-feature.md.
package features

import (
	"moonstone/internal/features/awake"
	"moonstone/internal/features/banking"
	"moonstone/internal/features/burden"
	"moonstone/internal/features/clicks"
	"moonstone/internal/features/commands"
	"moonstone/internal/features/custom"
	"moonstone/internal/features/decor"
	"moonstone/internal/features/dialogs"
	"moonstone/internal/features/displays"
	"moonstone/internal/features/dressing"
	"moonstone/internal/features/fighting"
	"moonstone/internal/features/heat"
	"moonstone/internal/features/help"
	"moonstone/internal/features/items"
	"moonstone/internal/features/lacking"
	"moonstone/internal/features/linger"
	"moonstone/internal/features/macro"
	"moonstone/internal/features/maps"
	"moonstone/internal/features/menus"
	"moonstone/internal/features/mobiles"
	"moonstone/internal/features/moongates"
	"moonstone/internal/features/naming"
	"moonstone/internal/features/npcs"
	"moonstone/internal/features/parties"
	"moonstone/internal/features/petname"
	"moonstone/internal/features/pets"
	"moonstone/internal/features/players"
	"moonstone/internal/features/profile"
	"moonstone/internal/features/regions"
	"moonstone/internal/features/skills"
	"moonstone/internal/features/sky"
	"moonstone/internal/features/spawns"
	"moonstone/internal/features/stafftools"
	"moonstone/internal/features/talk"
	"moonstone/internal/features/trespass"
	"moonstone/internal/features/vendors"
	"moonstone/internal/features/visuals"
	"moonstone/internal/features/world"
	"moonstone/shard/feature"
)

// List is in the order of installing, which is also that of the listeners to an event and of the steps
// in a stage of the tick. A feature stands after those whose systems it uses.
var List = []feature.Feature{
	world.Feature,
	custom.Feature,
	commands.Feature,
	mobiles.Feature,
	skills.Feature,
	visuals.Feature,
	sky.Feature,
	talk.Feature,
	players.Feature,
	items.Feature,
	banking.Feature,
	clicks.Feature,
	npcs.Feature,
	spawns.Feature,
	awake.Feature,
	dialogs.Feature,
	menus.Feature,
	naming.Feature,
	moongates.Feature,
	regions.Feature,
	stafftools.Feature,
	fighting.Feature,
	vendors.Feature,
	pets.Feature,
	parties.Feature,
	heat.Feature,
	linger.Feature,
	trespass.Feature,
	burden.Feature,
	help.Feature,
	profile.Feature,
	petname.Feature,
	macro.Feature,
	displays.Feature,
	decor.Feature,
	maps.Feature,
	dressing.Feature,
	lacking.Feature,
}
