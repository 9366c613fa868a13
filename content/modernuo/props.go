package modernuo

import (
	"math"
	"regexp"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/fixture"
)

// parameter is how one of a heading's parameters becomes a prop.
type parameter struct {
	prop   string
	decode document.Decoder[any]
}

func as[T any](prop string, decode document.Decoder[T]) parameter {
	return parameter{prop, func(v *document.Value) any { return decode(v) }}
}

func oneOf(names []string) document.Decoder[string] {
	return func(v *document.Value) string { return names[document.Enum[uint8](names)(v)] }
}

// flag is true when its name stands alone.
func flag(v *document.Value) bool {
	return v.Text == "" || oneOf([]string{"false", "true"})(v) == "true"
}

func seconds(v *document.Value) float64 {
	const longest = 3600
	return min(math.Round(minutes(v)*600)/10, longest)
}

var wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)

func snakeCase(v *document.Value) string { return slug(wordStart.ReplaceAllString(v.Text, "${1}_$2")) }

// parameters is by lower-case name.
var parameters = map[string]parameter{
	"name":         as("name", document.Text(1, 128)),
	"hue":          as("hue", document.Int(0, math.MaxUint16)),
	"amount":       as("amount", document.Int(1, template.MaxAmount)),
	"labelnumber":  as("label_number", document.Int(1, math.MaxInt32)),
	"light":        as("light", oneOf(fixture.GlowNames)),
	"unlit":        as("unlit", flag),
	"unprotected":  as("unprotected", flag),
	"facing":       as("facing", oneOf(fixture.HangingNames)),
	"contenttype":  as("content_type", snakeCase),
	"pointdest":    as("point_dest", func(v *document.Value) [3]int { return triple(document.Point(v)) }),
	"mapdest":      as("map_dest", oneOf(document.FacetNames)),
	"substring":    as("substring", document.Text(1, 128)),
	"keyword":      as("keyword", document.Int(0, math.MaxUint16)),
	"range":        as("range", document.Int(0, 18)),
	"delay":        as("delay", seconds),
	"sourceeffect": as("source_effect", flag),
	"desteffect":   as("dest_effect", flag),
	"soundid":      as("sound_id", document.Int(0, math.MaxUint16)),
}

// props converts parameters such as `Hue=0x44E; Unlit`. One that cannot be used is only a warning.
func (m *importer) props(line *document.Value, list string) map[string]any {
	props := map[string]any{}
	for text := range strings.SplitSeq(list, ";") {
		name, value, _ := strings.Cut(text, "=")
		name = strings.TrimSpace(name)
		p, known := parameters[strings.ToLower(name)]
		if !known {
			if name != "" {
				line.Warnf("the parameter %.64q is not carried over", name)
			}
			continue
		}
		var mistakes problem.List
		v := document.At(line.File, &mistakes)
		v.Key, v.Kind, v.Text = name, document.String, strings.TrimSpace(value)
		if decoded := p.decode(v); len(mistakes) == 0 {
			props[p.prop] = decoded
		} else {
			line.Warnf("a parameter is not carried over: %s", mistakes[0].Cause)
		}
	}
	if kind, given := props["content_type"].(string); given && m.catalog.Loot(template.FillablePrefix+kind) == nil {
		line.Warnf("the container gets the usual contents: the shard has no loot table %q", template.FillablePrefix+kind)
		delete(props, "content_type")
	}
	return props
}

// isTeleporter reports whether a type is one of the teleporters that Moonstone has.
func isTeleporter(kind string) bool {
	kind = strings.ToLower(kind)
	return kind == "teleporter" || kind == "keywordteleporter" || kind == "interactionteleporter"
}

// leadsSomewhere reports whether a teleporter can work, and otherwise says why it is left out.
func leadsSomewhere(line *document.Value, h *heading, facet geo.Facet) bool {
	if name, given := h.props["map_dest"].(string); given {
		facet, _ = geo.ParseFacet(name)
	}
	to, given := h.props["point_dest"].([3]int)
	switch {
	case !given:
		line.Warnf("left out: the teleporter has no PointDest")
	case strings.EqualFold(h.kind, "KeywordTeleporter") && h.props["substring"] == nil && h.props["keyword"] == nil:
		line.Warnf("left out: the teleporter has neither a Substring nor a Keyword")
	default:
		return isOn(facet, pointOf(to[:]), line)
	}
	return false
}
