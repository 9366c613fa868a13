package content

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const (
	craftsFolder  = "data/crafts"
	resourcesFile = craftsFolder + "/resources.toml"

	// A script gets a whole craft in one call, which these keep within its budget.
	recipesMax, recipeListMax = 1000, 16
)

var (
	tradePoints = document.Between(-150, 150)
	pileAmount  = document.Int(1, template.MaxAmount)
)

// tradesLoader reads data/crafts, once the items and the spells are known.
type tradesLoader struct {
	*loader
	template.Trades
	knownSpells map[string]*template.Spell
}

func (l *loader) trades(spells map[string]*template.Spell) template.Trades {
	t := &tradesLoader{loader: l, knownSpells: spells, Trades: template.Trades{
		Harvests: l.harvests(), Resources: map[string]*template.Resource{},
		Conversions: map[*template.Item][]*template.Conversion{}, ByTool: map[*template.Item]*template.Craft{},
	}}
	var craftFiles []string
	for _, file := range l.Files(craftsFolder) {
		if strings.EqualFold(file, resourcesFile) {
			l.TOML(file).Decode(document.Fields{"resource": eachElement(t.addResource), "conversion": eachElement(t.addConversion)})
		} else if strings.EqualFold(path.Ext(file), ".toml") {
			craftFiles = append(craftFiles, file)
		}
	}
	for _, file := range craftFiles {
		t.addCraft(l.TOML(file))
	}
	slices.SortFunc(t.Crafts, func(a, b *template.Craft) int { return cmp.Compare(a.ID, b.ID) })
	return t.Trades
}

func (t *tradesLoader) addCraft(top *document.Value) {
	craft, recipes := &template.Craft{Header: headerAt(top)}, 0
	var needs []string
	if v := top.Get("needs"); v != nil {
		needs = shortList(tradeWord)(v)
	}
	top.Key = "craft"
	top.Decode(document.Fields{
		"comment": document.Ignore,
		"needs":   document.Ignore,
		"id":      document.Into(&craft.ID, tradeWord),
		"name":    document.Into(&craft.Name, tradeWord),
		"skill":   document.Into(&craft.Skill, tradeSkill),
		"sound":   document.Into(&craft.Sound, word),
		"tools":   eachElement(func(id *document.Value) { t.addTool(craft, id) }),
		"group": eachElement(func(table *document.Value) {
			group := t.group(table, needs)
			craft.Groups, recipes = append(craft.Groups, group), recipes+len(group.Recipes)
		}),
	})
	requireAll(top, "id", "name", "skill", "group")
	if max(recipes, len(craft.Groups)) > recipesMax {
		top.Errorf("a craft has at most %d recipes", recipesMax)
	}
	if i := slices.IndexFunc(t.Crafts, func(c *template.Craft) bool { return c.ID == craft.ID }); i >= 0 {
		reportTwice(top, "craft", t.Crafts[i].Header)
	} else if craft.ID != "" {
		t.Crafts = append(t.Crafts, craft)
	}
}

func (t *tradesLoader) addTool(craft *template.Craft, id *document.Value) {
	tool := t.realItem(id)
	if other := t.ByTool[tool]; other != nil {
		id.Errorf("%q is already a tool in %s; a tool serves one craft", tool.ID, other.File)
	} else if tool != nil {
		t.ByTool[tool] = craft
	}
}

func (t *tradesLoader) group(table *document.Value, needs []string) (group template.RecipeGroup) {
	table.Decode(document.Fields{
		"comment": document.Ignore,
		"name":    document.Into(&group.Name, tradeWord),
		"recipe":  eachElement(func(v *document.Value) { group.Recipes = append(group.Recipes, t.recipe(v, needs)) }),
	})
	table.Require("name")
	return group
}

func (t *tradesLoader) recipe(table *document.Value, needs []string) *template.Recipe {
	r := &template.Recipe{Header: headerAt(table), Amount: 1, Needs: needs}
	table.Decode(document.Fields{
		"comment":   document.Ignore,
		"name":      document.Into(&r.ID, tradeWord),
		"item":      document.Into(&r.Item, t.realItem),
		"amount":    document.Into(&r.Amount, pileAmount),
		"skill_min": document.Into(&r.SkillMin, tradePoints),
		"skill_max": document.Into(&r.SkillMax, tradePoints),
		"resources": document.Into(&r.Ingredients, shortList(t.ingredient)),
		"skills":    document.Into(&r.Skills, shortList(tradeSkillRange)),
		"spell":     document.Into(&r.Spell, t.spellKey),
		"mana":      document.Into(&r.Mana, word),
		"needs":     document.Into(&r.Needs, shortList(tradeWord)),
	})
	requireAll(table, "item", "skill_min", "skill_max", "resources")
	checkEnds(table, "skill_min", "skill_max", r.SkillMin, r.SkillMax)
	if v := table.Get("resources"); v.Sound() && len(v.Elements()) == 0 {
		v.Errorf("resources is empty; give at least one")
	}
	if r.ID == "" && r.Item != nil {
		r.ID = cmp.Or(r.Item.Name, r.Item.ID)
	}
	return r
}

func (t *tradesLoader) ingredient(table *document.Value) template.Ingredient {
	ingredient := template.Ingredient{Amount: 1}
	if table.Kind == document.String {
		ingredient.Resource = t.resourceNamed(table)
		return ingredient
	}
	table.Decode(document.Fields{
		"resource": document.Into(&ingredient.Resource, t.resourceNamed),
		"amount":   document.Into(&ingredient.Amount, pileAmount),
	})
	table.Require("resource")
	return ingredient
}

// resourceNamed decodes the id of a list in resources.toml, or else of an item template.
func (t *tradesLoader) resourceNamed(id *document.Value) *template.Resource {
	if tradeWord(id); id.Failed || t.Resources[id.Text] != nil {
		return t.Resources[id.Text]
	}
	if t.items.byID[id.Text] == nil && !t.Unparsed(id.Text) {
		id.Errorf("%q is neither a resource of %s nor an item template%s",
			id.Text, resourcesFile, t.hint(id.Text, append(slices.Sorted(maps.Keys(t.Resources)), t.items.ids...)))
		return nil
	}
	item := t.realItem(id)
	if item == nil {
		return nil
	}
	return &template.Resource{Header: item.Header, Name: cmp.Or(item.Name, item.ID), Items: []*template.Item{item}}
}

func (t *tradesLoader) spellKey(v *document.Value) string {
	if tradeWord(v); !v.Failed && t.knownSpells[v.Text] == nil && !t.Unparsed(v.Text) {
		v.Errorf("no spell of data/spells.toml has the key %q%s", v.Text, t.hint(v.Text, slices.Sorted(maps.Keys(t.knownSpells))))
	}
	return v.Text
}

func tradeSkillRange(table *document.Value) (r template.SkillRange) {
	table.Decode(document.Fields{
		"skill": document.Into(&r.Skill, tradeSkill),
		"min":   document.Into(&r.Min, tradePoints),
		"max":   document.Into(&r.Max, tradePoints),
	})
	requireAll(table, "skill", "min", "max")
	checkEnds(table, "min", "max", r.Min, r.Max)
	return r
}

func tradeSkill(v *document.Value) template.Skill {
	i := document.Enum[template.Skill](skillSpellings)(v)
	if v.Failed || i < template.Skills {
		return i
	}
	return template.SkillAliases[skillSpellings[i]]
}

func shortList[T any](decode document.Decoder[T]) document.Decoder[[]T] {
	return func(v *document.Value) []T {
		if len(v.Elements()) > recipeListMax {
			v.Errorf("%s has at most %d entries", v.Key, recipeListMax)
		}
		return document.ListOf(decode)(v)
	}
}
