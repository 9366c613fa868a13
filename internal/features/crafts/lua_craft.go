package crafts

import (
	"moonstone/content/template"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// entryCost is for an element of a list, most of which are tables.
const entryCost = 5 * luakit.FieldCost

var (
	craftRecord      = vm.ShapeOf("id", "name", "skill", "sound", "groups")
	groupRecord      = vm.ShapeOf("name", "recipes")
	recipeRecord     = vm.ShapeOf("name", "item", "graphic", "amount", "stacks", "skill_min", "skill_max", "resources", "skills", "spell", "mana", "needs")
	ingredientRecord = vm.ShapeOf("resource", "amount", "name")
	skillRecord      = vm.ShapeOf("skill", "min", "max")
	materialRecord   = vm.ShapeOf("template", "name", "skill", "hue")
	conversionRecord = vm.ShapeOf("from", "to", "takes", "gives", "with", "check")
)

func (h *host) craftModule() script.Module {
	id, item := script.Text("id"), script.Text("template")
	return script.Module{
		Name: "craft",
		Help: "The [recipes](crafting.md#recipes) and resources of data/crafts. Each call gives tables of its own.",
		Functions: []script.Function{
			script.Repeatable("list", nil, "string[]", "The ids of the crafts, in order.", func(c script.Call) vm.Value {
				return listOf(h, c, h.trades().Crafts, func(craft *template.Craft) vm.Value { return vm.String(craft.ID) })
			}),
			script.Repeatable("get", script.Params(id), "{ id: string, name: string, skill: string, sound: integer, groups: { name: string, recipes: table[] }[] }?",
				"A craft, with all its recipes.", h.craft),
			script.Repeatable("of_tool", script.Params(item), "string?", "The id of the craft that has this among its tools.", func(c script.Call) vm.Value {
				if craft := h.trades().ByTool[h.Kinds.Catalog().Item(c.Text(0))]; craft != nil {
					return vm.String(craft.ID)
				}
				return vm.Nil
			}),
			script.Repeatable("resource", script.Params(id), "string[]?", "The templates of a resource of resources.toml.", h.resource),
			script.Repeatable("materials", script.Params(id), "{ template: string, name: string, skill: number, hue: integer }[]?",
				"The materials of a resource that has some to choose among.", h.materials),
			script.Repeatable("conversions", script.Params(item), "{ from: string, to: string, takes: integer, gives: integer, with: string, check: table? }[]",
				"What can be [made of an item](crafting.md#conversions) without a recipe.", h.conversions),
		},
	}
}

func listOf[T any](h *host, c script.Call, all []T, describe func(T) vm.Value) vm.Value {
	c.Charge((1 + len(all)) * entryCost)
	list := h.VM.NewTable(len(all), 0)
	for _, one := range all {
		list.Append(describe(one))
	}
	return list.Value()
}

func (h *host) craft(c script.Call) vm.Value {
	craft := h.trades().Craft(c.Text(0))
	if craft == nil {
		return vm.Nil
	}
	groups := listOf(h, c, craft.Groups, func(g template.RecipeGroup) vm.Value {
		return h.Record(groupRecord, vm.String(g.Name), listOf(h, c, g.Recipes, func(r *template.Recipe) vm.Value { return h.recipe(c, r) }))
	})
	return h.Record(craftRecord, vm.String(craft.ID), vm.String(craft.Name), vm.String(craft.Skill.String()), vm.Int(craft.Sound), groups)
}

func (h *host) recipe(c script.Call, r *template.Recipe) vm.Value {
	resources := listOf(h, c, r.Ingredients, func(i template.Ingredient) vm.Value {
		return h.Record(ingredientRecord, vm.String(i.Resource.ID), vm.Int(i.Amount), vm.String(i.Resource.Name))
	})
	return h.Record(recipeRecord, vm.String(r.ID), vm.String(r.Item.ID), vm.Int(r.Item.Graphic), vm.Int(r.Amount),
		vm.Bool(h.Kinds.TraitsOf(r.Item).Stackable), vm.Number(r.SkillMin), vm.Number(r.SkillMax), resources, listOf(h, c, r.Skills, h.skillRange),
		luakit.OptionalText(r.Spell), vm.Int(r.Mana), listOf(h, c, r.Needs, vm.String))
}

func (h *host) skillRange(r template.SkillRange) vm.Value {
	return h.Record(skillRecord, vm.String(r.Skill.String()), vm.Number(r.Min), vm.Number(r.Max))
}

func (h *host) resource(c script.Call) vm.Value {
	r := h.trades().Resources[c.Text(0)]
	if r == nil {
		return vm.Nil
	}
	return listOf(h, c, r.Items, func(item *template.Item) vm.Value { return vm.String(item.ID) })
}

func (h *host) materials(c script.Call) vm.Value {
	r := h.trades().Resources[c.Text(0)]
	if r == nil || r.Materials == nil {
		return vm.Nil
	}
	return listOf(h, c, r.Materials, func(m template.Material) vm.Value {
		return h.Record(materialRecord, vm.String(m.Item.ID), vm.String(m.Name), vm.Number(m.Skill), vm.Int(m.Item.Hue.Min))
	})
}

func (h *host) conversions(c script.Call) vm.Value {
	return listOf(h, c, h.trades().Conversions[h.Kinds.Catalog().Item(c.Text(0))], func(v *template.Conversion) vm.Value {
		check := vm.Nil
		if v.Skill.Set {
			check = h.skillRange(v.Skill.Value)
		}
		return h.Record(conversionRecord, vm.String(v.From.ID), vm.String(v.To.ID), vm.Int(v.Takes), vm.Int(v.Gives), vm.String(v.With), check)
	})
}
