package content

import (
	"math"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const bodiesFile, containersFile = "data/bodies.toml", "data/containers.toml"

// readBodies gives the kind of each body, or nil if the shard does not say.
func (l *loader) readBodies() (bodies template.Bodies) {
	listOf := func(kind template.BodyType) func(*document.Value) {
		return func(list *document.Value) {
			for _, span := range document.ListOf(rangeOf(0, math.MaxUint16))(list) {
				for body := span.Min; body <= span.Max; body++ {
					bodies[body] = kind
				}
			}
		}
	}
	for _, file := range l.Files(bodiesFile) {
		bodies = make(template.Bodies, math.MaxUint16+1)
		l.TOML(file).Decode(document.Fields{
			"human": listOf(template.BodyHuman), "animal": listOf(template.BodyAnimal), "monster": listOf(template.BodyMonster),
			"sea": listOf(template.BodySea), "equipment": listOf(template.BodyEquipment),
		})
	}
	return bodies
}

func (l *loader) containerStyles() (styles template.ContainerStyles) {
	var first, fallback *document.Value
	l.eachTable(containersFile, "container", func(v *document.Value) {
		if first == nil {
			first, styles.ByGraphic = v, map[uint16]*template.ContainerStyle{}
		}
		style, isDefault := &template.ContainerStyle{}, false
		var graphics []int
		v.Decode(document.Fields{
			"name":       document.Into(&style.Name, label),
			"gump":       document.Into(&style.Gump, word),
			"bounds":     document.Into(&style.Bounds, rectangle),
			"drop_sound": optional(&style.DropSound, word),
			"items":      document.Into(&graphics, document.ListOf(word)),
			"default":    document.Into(&isDefault, document.Bool),
			"comment":    document.Ignore,
		})
		requireAll(v, "gump", "bounds")
		if b := style.Bounds; min(b.X1, b.Y1) < 0 || max(b.X2, b.Y2) > math.MaxInt16 {
			v.Get("bounds").Errorf("bounds must lie in the window, from 0 to %d", math.MaxInt16)
		}
		for _, graphic := range graphics {
			if styles.ByGraphic[uint16(graphic)] == nil {
				styles.ByGraphic[uint16(graphic)] = style
			}
		}
		if isDefault && fallback != nil {
			v.Get("default").Errorf("the container on line %d is the default already; only one can be", fallback.Line)
		} else if isDefault {
			styles.Default, fallback = style, v
		}
	})
	if first != nil && fallback == nil {
		first.Errorf("one container must have default = true, for the graphics that none lists")
	}
	return styles
}
