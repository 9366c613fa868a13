package decor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/command"
	"moonstone/systems/speech"
)

var fileName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// draft is a decoration file in the making: the locations of each entry, by the entry's other lines.
type draft map[string][]geo.Point

// drafts is a file for each facet.
type drafts [geo.Facets]draft

func (d *drafts) add(lines string, place geo.Place) {
	if d[place.Facet] == nil {
		d[place.Facet] = draft{}
	}
	d[place.Facet][lines] = append(d[place.Facet][lines], place.Point)
}

// omit writes the removal of a placement, and of those that would show in its stead.
func (d *drafts) omit(w *placement) {
	for _, each := range append([]*placement{w}, w.hides...) {
		d.add(fmt.Sprintf("type = \"Removed\"\nfrom = %q\nitem_id = 0x%04X\n", each.File, each.Graphic), each.site.At.Place())
	}
}

func (d draft) text(terrain template.Terrain) []byte {
	text := fmt.Appendf(nil, "# Built in the game.\nterrain = %q\n", terrain)
	for _, lines := range slices.Sorted(maps.Keys(d)) {
		text = fmt.Appendf(text, "\n[[decoration]]\n%slocations = [\n", lines)
		slices.SortFunc(d[lines], func(p, q geo.Point) int { return cmp.Or(p.Z-q.Z, p.Y-q.Y, p.X-q.X) })
		for _, p := range slices.Compact(d[lines]) {
			text = fmt.Appendf(text, "  [%d, %d, %d],\n", p.X, p.Y, p.Z)
		}
		text = append(text, "]\n"...)
	}
	return text
}

// save writes every difference between the world and the files into a new file for each map.
func (b *Builder) save(call *command.Call, name string) error {
	name = strings.TrimSuffix(strings.ToLower(name), ".toml")
	switch {
	case call.Role < components.Administrator:
		return errors.New("only an administrator can write to the shard folder; what you built stays in the world meanwhile")
	case !fileName.MatchString(name):
		return errors.New("a name is up to 64 letters, digits, hyphens and underscores, and starts with a letter or a digit")
	case b.CreateFile == nil:
		return errors.New("this is the built-in shard, which has no folder to write to: `moonstone init` makes one")
	}
	written := 0
	defer func() {
		if written > 0 {
			clear(b.history)
			b.Reload()
		}
	}()
	for facet, changes := range b.differences() {
		if changes == nil {
			continue
		}
		file := fmt.Sprintf("templates/decorations/%s/%s.toml", geo.Facet(facet), name)
		if err := b.CreateFile(file, changes.text(b.Terrain)); errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("there is a %s already; choose another name", file)
		} else if err != nil {
			return fmt.Errorf("cannot write %s: %w", file, err)
		}
		written++
		call.Reply("Wrote %s.", file)
	}
	if written == 0 {
		call.Reply("There is nothing to save: the world is as the files say.")
	}
	return nil
}

func (b *Builder) differences() (files drafts) {
	for _, site := range b.removedSites() {
		if w := b.plan.at(site); w != nil {
			files.omit(w)
		}
	}
	for _, e := range b.Store.World.Query(b.Store.Decoration, b.Store.Position).Entities() {
		d := b.Store.Decoration.Get(e)
		place, _ := b.placeOf(e)
		if !d.Built && place == d.Site.At.Place() {
			continue
		}
		if width, height := place.Facet.Size(); place.X >= width || place.Y >= height {
			continue // no file may name a place on an oversized map
		}
		if d.Built {
			files.add(b.linesOf(e), place)
		} else if w := b.plan.at(d.Site); w != nil {
			files.omit(w)
			files.add(fmt.Sprintf("%sitem_id = 0x%04X\n", w.Source, w.Graphic), place)
		}
	}
	return files
}

// builtTypes is the type under which each kind of built item is written, and the template that it implies.
var builtTypes = map[template.DecorationKind][2]string{
	template.StaticDecoration:   {"Static", template.DecorationID},
	template.DoorDecoration:     {"Door", template.DecorationDoorID},
	template.LightDecoration:    {"Light", template.DecorationLightID},
	template.FillableDecoration: {"Fillable", template.DecorationFillableID},
}

func (b *Builder) linesOf(e ecs.Entity) string {
	d, item := b.Store.Decoration.Get(e), b.Store.Item.Get(e)
	written := builtTypes[template.DecorationKind(d.Kind)]
	lines := fmt.Sprintf("type = %q\n", written[0])
	if id := b.Store.Symbols.ID(item.Template); id != written[1] && b.catalog.Item(id) != nil {
		lines += fmt.Sprintf("template = %q\n", id)
	}
	lines += fmt.Sprintf("item_id = 0x%04X\n", d.Site.Graphic)
	var props []string
	if item.Hue != 0 {
		props = append(props, fmt.Sprintf("hue = 0x%04X", item.Hue))
	}
	if name := b.Store.Name.Get(e); name != nil {
		props = append(props, fmt.Sprintf("name = %q", plainName(string(*name))))
	}
	if b.Reach.IsLocked(e) {
		props = append(props, "locked = true")
	}
	if len(props) > 0 {
		lines += "props = { " + strings.Join(props, ", ") + " }\n"
	}
	return lines
}

// plainName is as much of a name as a file can hold.
func plainName(name string) string {
	return strings.TrimSpace(speech.Cut(strings.ReplaceAll(strings.Map(speech.Printable, name), string(utf8.RuneError), "")))
}
