package content

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/fixture"
)

const (
	maxDecorationProps = 64
	// maxKeywordRange is as far as a yell carries.
	maxKeywordRange = 18
	maxDelaySeconds = 3600
)

// decodeProps reports whether the entry has the props that its kind needs.
func (d *decorationLoader) decodeProps(source *document.Value, entry *template.Decoration) bool {
	entry.Props = map[string]any{}
	props := source.Get("props")
	if props != nil {
		fields := d.propFields(entry)
		for _, v := range props.Members() {
			if field := fields[snakeCase(v.Key)]; field != nil {
				field(v)
			} else {
				keepProp(entry.Props, v.Key, v)
			}
		}
		if len(entry.Props) > maxDecorationProps {
			props.Errorf("more than %d props", maxDecorationProps)
		}
	}
	has := func(key string) bool { return entry.Props[key] != nil }
	if has("key.value") && !has("lock.value") { // Moongate gives a door and its key the same prop
		entry.Props["lock.value"] = entry.Props["key.value"]
	}
	switch entry.Kind {
	case template.DoorDecoration:
		entry.Props["decoration_type"] = entry.Type
	case template.LightDecoration:
		entry.Props["decoration_type"] = entry.Type
		if !has("protected") {
			entry.Props["protected"] = entry.Props["unprotected"] != true
		}
	case template.FillableDecoration:
		if !has("content_type") && !strings.HasPrefix(strings.ToLower(entry.Type), "fillable") {
			entry.Props["content_type"] = "library"
		}
	case template.TeleporterDecoration, template.KeywordTeleporterDecoration, template.UsedTeleporterDecoration:
		return d.checkTeleporter(source, entry)
	}
	if has("teleport.x") && entry.Item == nil {
		source.Warnf(`point_dest does nothing on a %s; the types that use it are Teleporter, KeywordTeleporter and InteractionTeleporter`, entry.Type)
	}
	return true
}

func (d *decorationLoader) checkTeleporter(source *document.Value, entry *template.Decoration) bool {
	number := func(key string) (int, bool) {
		n, given := entry.Props[key].(float64)
		return int(n), given
	}
	x, hasX := number("teleport.x")
	y, hasY := number("teleport.y")
	facets := entry.Facets
	if facet, given := number("teleport.map"); given {
		facets = []geo.Facet{geo.Facet(min(max(facet, 0), geo.Facets-1))}
	}
	width, height := facets[0].Size()
	switch props := source.Get("props"); {
	case props != nil && (props.Failed || slices.ContainsFunc(props.Items, func(v *document.Value) bool { return v.Failed })):
	case !hasX || !hasY:
		source.Warnf("this %s leads nowhere, so it is not placed: give it props = { point_dest = [x, y, z] }", entry.Type)
	case x >= width || y >= height:
		props.Errorf("point_dest %d, %d is off %s, which is %d by %d tiles", x, y, facets[0], width, height)
	case entry.Kind == template.KeywordTeleporterDecoration && entry.Props["substring"] == nil && entry.Props["keyword"] == nil:
		source.Warnf("no words set this %s off, so it is not placed: give it the prop substring or keyword", entry.Type)
	default:
		return true
	}
	return false
}

// propFields is the props that mean something to the engine.
func (d *decorationLoader) propFields(entry *template.Decoration) document.Fields {
	fields := document.Fields{
		"name":   document.Into(&entry.Name, document.Text(0, 128)),
		"hue":    optional(&entry.Hue, word),
		"amount": optional(&entry.Amount, document.Int(1, template.MaxAmount)),
		"locked": optional(&entry.Locked, flag),
		"light": func(v *document.Value) {
			if glow := document.Enum[uint8](fixture.GlowNames)(v); !v.Failed {
				entry.Glow, entry.Props["light"] = template.Some(int(glow)), fixture.GlowNames[glow]
			}
		},
		"point_dest": func(v *document.Value) {
			if p := locationOn()(v); !v.Failed {
				entry.Props["teleport.x"], entry.Props["teleport.y"], entry.Props["teleport.z"] = float64(p.X), float64(p.Y), float64(p.Z)
			}
		},
		"map_dest": propOf(entry, "teleport.map", facetNumber),
	}
	whole := func(low, high int) document.Decoder[any] {
		return func(v *document.Value) any { return float64(document.Int(low, high)(v)) }
	}
	for key, decode := range map[string]document.Decoder[any]{
		"label_number": whole(1, math.MaxInt32),
		"facing": func(v *document.Value) any {
			return fixture.HangingNames[document.Enum[uint8](fixture.HangingNames)(v)]
		},
		"substring":    func(v *document.Value) any { return document.Text(1, 128)(v) },
		"keyword":      whole(-1, math.MaxUint16),
		"range":        whole(0, maxKeywordRange),
		"delay":        delaySeconds,
		"sound_id":     whole(0, math.MaxUint16),
		"content_type": d.contentType,
		"min_minutes":  func(v *document.Value) any { return document.Float(minutesAYear)(v) },
		"max_minutes":  func(v *document.Value) any { return document.Float(minutesAYear)(v) },
	} {
		fields[key] = propOf(entry, key, decode)
	}
	for _, key := range []string{"unlit", "protected", "unprotected", "source_effect", "dest_effect"} {
		fields[key] = propOf(entry, key, func(v *document.Value) any { return flag(v) })
	}
	return fields
}

func propOf(entry *template.Decoration, key string, decode document.Decoder[any]) func(*document.Value) {
	return func(v *document.Value) {
		if value := decode(v); !v.Failed {
			entry.Props[key] = value
		}
	}
}

// keepProp keeps a prop for scripts. A table's members get dotted keys, and an array becomes text.
func keepProp(props map[string]any, key string, v *document.Value) {
	if strings.TrimSpace(key) == "" || len(key) > 128 || strings.ContainsFunc(key, func(r rune) bool { return r < ' ' }) {
		v.Errorf("a prop's key is 1 to 128 characters on one line")
		return
	}
	switch v.Kind {
	case document.Table:
		for _, member := range v.Items {
			keepProp(props, key+"."+member.Key, member)
		}
	case document.Array:
		props[key] = v.TOML()
	case document.Number:
		props[key] = document.Finite(v)
	case document.Boolean:
		props[key] = document.Bool(v)
	case document.String:
		props[key] = label(v)
	default:
		props[key] = v.Text
	}
}

// flag decodes true or false, which Moongate's files may have in quotes.
func flag(v *document.Value) bool {
	if v.Kind == document.String {
		return document.Enum[uint8]([]string{"false", "true"})(v) == 1
	}
	return document.Bool(v)
}

func facetNumber(v *document.Value) any {
	if v.Kind == document.Number {
		return float64(document.Int(0, geo.Facets-1)(v))
	}
	return float64(document.Enum[uint8](document.FacetNames)(v))
}

var timeSpanForm = regexp.MustCompile(`^\s*0{1,2}:(\d{1,2}):(\d{1,2}(?:\.\d+)?)\s*$`)

// delaySeconds decodes a number of seconds, or a span such as "0:01:30".
func delaySeconds(v *document.Value) any {
	match := timeSpanForm.FindStringSubmatch(v.Text)
	if match == nil {
		return document.Float(maxDelaySeconds)(v)
	}
	minutes, _ := document.ParseInt(match[1])
	return float64(60*minutes) + document.Finite(&document.Value{Text: match[2]})
}

func (d *decorationLoader) contentType(v *document.Value) any {
	name := snakeCase(identifier(v))
	if id := template.FillablePrefix + name; !v.Failed && d.loots.byID[id] == nil && !d.moongate {
		d.warnOnce(v, id, "there is no loot table %q, so containers of this content_type get the usual contents%s", id, d.hint(id, d.loots.ids))
	}
	return name
}
