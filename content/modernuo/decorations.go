package modernuo

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/engine/geo"
)

// decoration is a [[decoration]] table.
type decoration struct {
	Type      string         `toml:"type"`
	Graphic   int            `toml:"item_id"`
	Props     map[string]any `toml:"props,inline,omitempty"`
	Locations [][3]int       `toml:"locations"`
}

var britannia = []geo.Facet{geo.Felucca, geo.Trammel}

// optionalFolders are the decorations that ModernUO places only on request, by lower-case name.
var optionalFolders = map[string]geo.Facet{"bountyboards": geo.Felucca, "ruinedmaginciafel": geo.Felucca, "ruinedmaginciatram": geo.Trammel}

// IsOptional reports whether a folder of Data/Decoration is one that ModernUO places only on request.
func IsOptional(folder string) bool {
	_, optional := optionalFolders[strings.ToLower(folder)]
	return optional
}

func facetsOfFolder(folder string) []geo.Facet {
	if facet, known := geo.ParseFacet(folder); known {
		return []geo.Facet{facet}
	}
	if IsOptional(folder) {
		return []geo.Facet{optionalFolders[strings.ToLower(folder)]}
	}
	if strings.EqualFold(folder, "britannia") {
		return britannia
	}
	return nil
}

// heading is a line such as `MetalDoor 0x0675 (Facing=WestCW)`, which the places that follow it share.
type heading struct {
	kind  string
	props map[string]any
	parts []part // none if it is left out
	// written has the table of each part, for each file that it has been put in.
	written map[string][]*decoration
}

var (
	headingForm = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9_.]{0,63})(?:\s+(\w+))?\s*(?:\((.*?)\)?)?$`)
	// scripted matches the types that are nothing without their code: quests' fixtures, for the most part.
	scripted = regexp.MustCompile(`(?i)(spawner|teleporter|barrier|generator|markcontainer|hintitem|warningitem)$|^(removed|nodoors)$`)
)

func (m *importer) importDecorations(source Source) {
	facets := facetsOfFolder(source.Folder)
	if facets == nil {
		document.At(source.Name, &m.Problems).Warnf("left out: decorations lie in a folder named Britannia or after a map, not in %.64q", source.Folder)
		return
	}
	var current *heading
	for line := range m.lines(source) {
		switch numbers, _, isPlace := cutNumbers(line.Text, 3); {
		case !isPlace:
			current = m.heading(line, facets)
		case current == nil:
			line.Errorf("a place must follow a type and a graphic, such as: Static 0x0B2D")
		default:
			m.Decorations.Found++
			if p := pointOf(numbers); len(current.parts) > 0 && isOn(facets[0], p, line) && m.decorate(current, line, p, facets) {
				m.Decorations.Carried++
			}
		}
	}
}

func (m *importer) heading(line *document.Value, facets []geo.Facet) *heading {
	h := &heading{written: map[string][]*decoration{}}
	match := headingForm.FindStringSubmatch(line.Text)
	if match == nil {
		line.Errorf("%.64q is neither a type and a graphic, such as Static 0x0B2D (Hue=0x44E), nor a place, such as 1336 1997 5", line.Text)
		return h
	}
	graphic, isNumber := document.ParseInt(match[2])
	if match[2] != "" && (!isNumber || graphic > math.MaxUint16) {
		line.Errorf("the graphic must be a number from 0 to 0xFFFF, not %.64q", match[2])
		return h
	}
	h.kind = strings.ReplaceAll(match[1][strings.LastIndex(match[1], ".")+1:], "_", "") // without its namespace
	if strings.EqualFold(h.kind, "SkillTeleporter") {
		line.Warnf("a SkillTeleporter becomes a plain teleporter, which anyone may use")
		h.kind = "Teleporter"
	}
	if h.kind == "" || scripted.MatchString(h.kind) && !isTeleporter(h.kind) {
		line.Warnf("left out: a %s needs code that only ModernUO has", match[1])
		return h
	}
	if h.props = m.props(line, match[3]); isTeleporter(h.kind) && !leadsSomewhere(line, h, facets[0]) {
		return h
	}
	if !isTeleporter(h.kind) {
		delete(h.props, "point_dest")
	}
	if h.parts = partsOf(h.kind, graphic); len(h.parts) == 0 {
		line.Warnf("left out: this %s has no graphic", h.kind)
	} else if strings.HasSuffix(h.kind, "Trap") {
		line.Warnf("a %s is only to be seen: it does no harm", h.kind)
	}
	return h
}

// decorate puts a heading's items at one place, and reports whether any is there.
func (m *importer) decorate(h *heading, line *document.Value, p geo.Point, facets []geo.Facet) bool {
	if strings.EqualFold(h.kind, "Teleporter") {
		facets = slices.DeleteFunc(slices.Clone(facets), func(facet geo.Facet) bool { return m.hasPad(geo.Place{Point: p, Facet: facet}) })
		if len(facets) == 0 {
			line.Warnf("left out: the list of teleporters has one for this place")
			return false
		}
	}
	name := decorationFile(facets, line.File)
	if h.written[name] == nil {
		h.written[name] = make([]*decoration, len(h.parts))
	}
	for i, part := range h.parts {
		at := geo.Point{X: p.X + part.x, Y: p.Y + part.y, Z: p.Z}
		if !isOn(facets[0], at, line) {
			continue
		}
		if h.written[name][i] == nil {
			h.written[name][i] = m.addDecoration(name, decoration{Type: h.kind, Graphic: part.graphic, Props: h.props})
		}
		h.written[name][i].add(at)
	}
	return true
}

func decorationFile(facets []geo.Facet, source string) string {
	if len(facets) > 1 {
		return outputName("decorations", "britannia", source)
	}
	return outputName("decorations", facets[0].String(), source)
}

func (m *importer) addDecoration(file string, d decoration) *decoration {
	m.output(file).Decorations = append(m.output(file).Decorations, &d)
	return &d
}

func (d *decoration) add(p geo.Point) { d.Locations = append(d.Locations, triple(p)) }

func triple(p geo.Point) [3]int { return [3]int{p.X, p.Y, p.Z} }
