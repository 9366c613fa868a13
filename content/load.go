package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/suggest"
)

const (
	namesFile       = "data/names.toml"
	engineItemsFile = "templates/items/engine.toml"
)

// templateFolders are the folders of templates/. This package does not read the last two.
var templateFolders = []string{"mobiles", "items", "loots", "npc_lists", "spawns", "regions", "shops", "decorations", "gumps", "books"}

type loader struct {
	document.Folder
	options         []Option
	unusedKeys      map[string]*unusedKey
	missingScripts  map[string]bool
	scripts         []string // lower case, sorted
	foods           []string // the values of the items' food tags, sorted
	comparisons     int      // made so far in search of suggestions
	decorationFiles []string
	regionSectors   regionSectors

	settings  settings.Settings
	moongate  bool // the content was written for Moongate
	geography template.Geography
	mapMusic  []*template.Region
	bodies    template.Bodies

	names   registry[template.NameList]
	items   registry[template.Item]
	loots   registry[lootDraft]
	mobiles registry[mobileDraft]
	lists   registry[template.NPCList]
	spawns  registry[template.Spawn]
	regions registry[template.Region]
	shops   registry[template.Shop]
}

// An Option makes Load forgive something, or report more.
type Option int

const (
	// ForgiveMissingScripts makes a script file that is gone a warning, and notes it in the catalog's
	// MissingScripts. It is for a shard that must start if it can.
	ForgiveMissingScripts Option = iota
	// KeepFaultyTemplates leaves the mobile and item templates in the catalog after an error, mistakes
	// and all. It is for checking scripts against them, never for making a world.
	KeepFaultyTemplates
	// WarnOfUnusedKeys adds a warning for each key that the templates set and nothing reads.
	WarnOfUnusedKeys
)

// Load reads a shard folder's templates and reports every problem, those of moonstone.toml
// included, by file and line. If any is an error, the catalog is empty. Otherwise it has at least
// the items that the engine makes, such as template.BackpackID.
func Load(shard fs.FS, options ...Option) (*template.Catalog, problem.List) {
	l := &loader{Folder: document.Folder{FS: shard}, options: options, missingScripts: map[string]bool{}}
	catalog := l.load()
	switch problems := l.Problems.Sorted(); {
	case problems.Err() == nil:
		return catalog, problems
	case slices.Contains(options, KeepFaultyTemplates):
		return &template.Catalog{Mobiles: catalog.Mobiles, Items: catalog.Items, Faulty: true, Moongate: l.moongate}, problems
	default:
		return &template.Catalog{Faulty: true}, problems
	}
}

func (l *loader) load() *template.Catalog {
	l.settings, l.Problems = settings.Load(l.FS)
	l.moongate, l.bodies = l.settings.Scripting.Compatibility == settings.Moongate, l.readBodies()
	l.readGeography()

	l.names.init(l, "name list", l.buildNameList)
	l.items.init(l, "item template", l.buildItem)
	l.loots.init(l, "loot table", l.buildLoot)
	l.mobiles.init(l, "mobile template", l.buildMobile)
	l.lists.init(l, "NPC list", l.buildNPCList)
	l.spawns.init(l, "spawn region", l.buildSpawn)
	l.regions.init(l, "region", l.buildRegion)
	l.shops.init(l, "shop", l.buildShop)

	for _, file := range l.Files("scripts") {
		l.scripts = append(l.scripts, strings.ToLower(file))
	}
	slices.Sort(l.scripts)
	for _, file := range l.Files(namesFile) {
		l.names.declareFile(file, "names")
	}
	for _, file := range l.Files("templates") {
		l.declare(file)
	}
	l.declareBuiltIn(engineItemsFile)
	l.declareBuiltIn(decorationItemsFile)

	catalog := l.catalog()
	l.readTaming()
	catalog.Regions, catalog.Decorations = l.withDataRegions(catalog.Regions), append(l.gates(), catalog.Decorations...)
	catalog.Moongate, catalog.Geography, catalog.Bodies, catalog.Containers = l.moongate, l.geography, l.bodies, l.containerStyles()
	l.checkSettings()
	if slices.Contains(l.options, WarnOfUnusedKeys) {
		l.warnOfUnusedKeys()
	}
	return catalog
}

// declare reads a file under templates/ into the registry that its folder stands for.
func (l *loader) declare(file string) {
	lower := strings.ToLower(file)
	folder, _, _ := strings.Cut(strings.TrimPrefix(lower, "templates/"), "/")
	switch extension := path.Ext(lower); {
	case folder == "gumps" || folder == "books":
	case extension == ".json" && folder == "items":
		top := l.At(file)
		top.Key = "item"
		top.ParseJSON(l.Text(file))
		l.items.partial = l.items.partial || top.Malformed
		l.items.declareEach(top)
	case extension == ".json" || strings.HasSuffix(lower, ".toml.txt"):
		l.At(file).Warnf("not read: a template file ends in .toml, or under templates/items in .json")
	case extension != ".toml":
	case folder == "mobiles":
		l.mobiles.declareFile(file, "mobile")
	case folder == "items":
		l.items.declareFile(file, "item")
	case folder == "loots":
		l.loots.declareFile(file, "loot")
	case folder == "shops":
		l.shops.declareFile(file, "shop")
	case folder == "npc_lists":
		l.lists.declareFile(file, "npc_list")
	case folder == "decorations":
		l.decorationFiles = append(l.decorationFiles, file)
	case folder == "spawns":
		l.checkMapFolder(file, l.spawns.kind, folder)
		l.spawns.declareMapFile(file, "spawn")
	case folder == "regions":
		l.checkMapFolder(file, l.regions.kind, folder)
		l.regions.declareMapFile(file, "region")
	default:
		l.At(file).Warnf("not read: the folders of templates/ are %s%s", strings.Join(templateFolders, ", "), suggest.Hint(folder, templateFolders))
	}
}

func (l *loader) checkMapFolder(file, kind, folder string) {
	if _, known := geo.ParseFacet(mapFolder(file)); !known {
		l.At(file).Errorf("%ss belong in templates/%s/<map>/, where the map is one of %s%s",
			kind, folder, strings.Join(document.FacetNames, ", "), suggest.Hint(mapFolder(file), document.FacetNames))
	}
}

// declareBuiltIn declares those of the items of a built-in file that the shard lacks.
func (l *loader) declareBuiltIn(file string) {
	builtIn := document.Folder{FS: Default()}
	top := l.At("(built in)")
	top.ParseTOML(builtIn.Text(file))
	for _, item := range top.Get("item").Items {
		if l.items.byID[item.Get("id").Text] == nil {
			l.items.declareEach(item)
		}
	}
}

// catalog builds every template. Items go first: they alone point at templates not yet built.
func (l *loader) catalog() *template.Catalog {
	c := &template.Catalog{Items: l.items.buildAll(), NameLists: l.names.buildAll()}
	for i, item := range c.Items {
		item.Index = i
	}
	l.foods = foodKinds(c.Items)
	for _, loot := range l.loots.buildAll() {
		c.Loots = append(c.Loots, &loot.Loot)
	}
	for i, mobile := range l.mobiles.buildAll() {
		mobile.Index = i
		c.Mobiles = append(c.Mobiles, &mobile.Mobile)
	}
	c.NPCLists, c.Spawns, c.Regions = l.lists.buildAll(), l.spawns.buildAll(), l.regions.buildAll()
	c.Shops, c.Decorations = l.shops.buildAll(), l.decorations(l.decorationFiles)
	c.Locations = l.locations()
	c.Skills, c.ScriptedSkills, c.Titles, c.Newcomers = l.skills(), l.scriptedSkills(), l.titles(), l.newcomers()
	c.Spells = l.spells()
	c.Trades = l.trades(c.Spells.ByKey)
	l.warnOfFreeGold(c)
	c.Messages, c.BannedNames, c.MissingScripts = l.messages(), l.bannedNames(), l.missingScripts
	return c
}

func (l *loader) checkSettings() {
	for _, file := range l.Files(settings.File) {
		items := l.TOML(file).Get("world").Get("starting_items")
		if items == nil {
			continue
		}
		for _, id := range items.Elements() {
			if l.items.byID[id.Text] != nil {
				l.realItem(id)
			} else if id.Kind == document.String && !l.Unparsed(id.Text) {
				id.Warnf("new characters go without the unknown item template %.64q%s", id.Text, l.hint(id.Text, l.items.ids))
			}
		}
	}
}

// hint is suggest.Hint until the comparisons run out, which keeps a shard with thousands of both
// templates and mistakes from taking quadratic time.
func (l *loader) hint(word string, names []string) string {
	const maxComparisons = 1_000_000
	if l.comparisons > maxComparisons {
		return ""
	}
	l.comparisons += len(names)
	return suggest.Hint(word, names)
}
