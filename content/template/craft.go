package template

// Trades is what data/harvest.toml and data/crafts/ say of gathering and making.
type Trades struct {
	Harvests map[string]*Harvest
	// Crafts is sorted by id.
	Crafts    []*Craft
	Resources map[string]*Resource
	// Conversions is by what is converted, each list in the order of the file.
	Conversions map[*Item][]*Conversion
	// ByTool is the craft that each tool is for.
	ByTool map[*Item]*Craft
}

// Craft is the craft with that id, or nil.
func (t *Trades) Craft(id string) *Craft { return find(t.Crafts, id) }

// Harvest is something that the land yields, from banks that are Area tiles square.
type Harvest struct {
	Header
	Area           int
	Amount         Range
	RespawnMinutes Range
	Veins          Weighted[string]
}

// Craft is one trade's recipes.
type Craft struct {
	Header
	Name   string
	Skill  Skill
	Sound  int
	Groups []RecipeGroup
}

// RecipeGroup is a heading of a craft's recipes.
type RecipeGroup struct {
	Name    string
	Recipes []*Recipe
}

// Recipe makes Amount of an item. Its ID is its name.
type Recipe struct {
	Header
	Item               *Item
	Amount             int
	SkillMin, SkillMax float64
	Ingredients        []Ingredient
	// Skills are those that it takes beside the craft's.
	Skills []SkillRange
	Spell  string
	Mana   int
	// Needs names what must stand nearby, in the scripts' terms.
	Needs []string
}

// Ingredient is so many of a resource.
type Ingredient struct {
	Resource *Resource
	Amount   int
}

// SkillRange is the points of a skill between which something may be tried.
type SkillRange struct {
	Skill    Skill
	Min, Max float64
}

// Resource is the items of which any will do in a recipe. A template that a recipe names is a resource of one item.
type Resource struct {
	Header
	Name  string
	Items []*Item
	// Materials, if any, are the Items as a crafter chooses among them.
	Materials []Material
}

// Material is a kind of a resource, and the points of the craft's skill that it takes to work.
type Material struct {
	Item  *Item
	Name  string
	Skill float64
}

// Conversion turns Takes of one item into Gives of another, with the tool or at the place that the scripts know as With.
type Conversion struct {
	Header
	From, To     *Item
	Takes, Gives int
	With         string
	Skill        Optional[SkillRange]
}
