// Package modernuo turns ModernUO's spawners, regions, decorations, signs, teleporters and named places
// into a shard's content, and says what it cannot carry over.
package modernuo

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

// Source is a file to import: JSON, or by its extension a .cfg of decorations or signs.
type Source struct {
	FS   fs.FS
	Path string // in FS
	Name string // what problems call it
	// Folder is the name of the folder that it lies in, which says on what maps decorations stand.
	Folder string
}

// Result is what an import comes to.
type Result struct {
	// Files is the TOML to write, by path in the shard folder. It is empty if any problem is an error.
	Files map[string][]byte
	// Problems has an error for what is malformed, and a warning for what is not carried over.
	Problems          problem.List
	Spawners, Regions Count
	// Creatures is all that the spawners keep in the world at once, items too.
	Creatures Count
	// Decorations and Signs count the lines of their files, whether those are for one map or two.
	Decorations, Signs, Teleporters, Places Count
	// Unknown counts, by type name, the spawner entries that match no template.
	Unknown map[string]int
}

// Count is how many of a kind were found, and how many of those were carried over.
type Count struct{ Found, Carried int }

// output is one file to write.
type output struct {
	Regions []*region `toml:"region,omitempty"`
	Spawns  []*spawn  `toml:"spawn,omitempty"`

	Decorations []*decoration `toml:"decoration,omitempty"`
	Locations   []location    `toml:"location,omitempty"`
}

type importer struct {
	Result
	catalog   *template.Catalog
	outputs   map[string]*output
	ids       map[string]int // how often each has been asked for
	templates map[string]match
	named     map[regionName]*region
	spawners  map[spawnerKey]bool
	pads      map[tile][]*pad
}

// Import converts the sources for the shard that has the catalog. The same sources give the same
// files, whether or not the shard already holds them.
func Import(sources []Source, catalog *template.Catalog) Result {
	m := &importer{
		Result:  Result{Files: map[string][]byte{}, Unknown: map[string]int{}},
		catalog: catalog, outputs: map[string]*output{}, ids: map[string]int{}, templates: templatesByName(catalog),
		named: map[regionName]*region{}, spawners: map[spawnerKey]bool{}, pads: map[tile][]*pad{},
	}
	var spawners, regions, teleporters []*object
	for _, source := range sources {
		if isCfg(source.Path) {
			continue
		}
		for _, v := range m.readJSON(source).Elements() {
			switch o := objectOf(v); {
			case o.has("entries"):
				spawners = append(spawners, o)
			case o.has("area"):
				regions = append(regions, o)
			case o.has("src"):
				teleporters = append(teleporters, o)
			case o.has("categories") || o.has("locations"):
				m.importPlaces(o)
			default:
				v.Warnf("left out: neither a spawner, which has entries, nor a region, a teleporter or a map's named places")
			}
		}
	}
	m.Spawners.Found, m.Regions.Found = len(spawners), len(regions)
	m.importRegions(regions) // first, since a spawner may name one
	for _, o := range spawners {
		m.importSpawner(o)
	}
	m.importTeleporters(teleporters) // first, since they take the place of the decorations' own
	for _, source := range sources {
		if strings.EqualFold(path.Base(source.Path), signsFile) {
			m.importSigns(source)
		} else if isCfg(source.Path) {
			m.importDecorations(source)
		}
	}
	if len(m.Problems.Errors()) == 0 {
		m.encode()
	}
	m.Problems = grouped(m.Problems.Sorted())
	return m.Result
}

// read gives a source's text, and where to report what is wrong with it.
func (m *importer) read(source Source) (text []byte, top *document.Value) {
	folder := document.Folder{FS: source.FS}
	text, top = folder.Text(source.Path), document.At(source.Name, &m.Problems)
	for _, unreadable := range folder.Problems {
		top.Errorf("%s", unreadable.Cause)
	}
	return text, top
}

func (m *importer) readJSON(source Source) *document.Value {
	text, top := m.read(source)
	top.Key = "entry"
	top.ParseJSON(strictJSON(text))
	return top
}

func (m *importer) encode() {
	for _, name := range slices.Sorted(maps.Keys(m.outputs)) {
		text, err := toml.Marshal(m.outputs[name])
		if err == nil && len(text) > document.MaxFileBytes-1<<10 {
			err = fmt.Errorf("it would be larger than %d MiB; split the source into files with different names", document.MaxFileBytes>>20)
		}
		if err != nil {
			document.At(name, &m.Problems).Errorf("cannot be written: %v", err)
			clear(m.Files)
			return
		}
		m.Files[name] = append([]byte("# Imported from ModernUO.\n\n"), text...)
	}
}

// fileFor is the output for what a source has on one facet. Sources of the same name share it.
func (m *importer) fileFor(o *object, folder string, facet geo.Facet) (*output, string) {
	name := outputName(folder, facet.String(), o.File)
	return m.output(name), name
}

func (m *importer) output(name string) *output {
	if m.outputs[name] == nil {
		m.outputs[name] = &output{}
	}
	return m.outputs[name]
}

func outputName(folder, onMap, source string) string {
	return path.Join("templates", folder, onMap, "modernuo", stemOf(source)+".toml")
}

// SpawnFile is where an import writes the spawners that a source of this name has on a map.
func SpawnFile(facet geo.Facet, source string) string {
	return outputName("spawns", facet.String(), source)
}

func stemOf(source string) string {
	base := path.Base(source)
	return cmp.Or(slug(strings.TrimSuffix(base, path.Ext(base))), "imported")
}

// freeID numbers an id until it clashes with none of this import's, nor with one that the shard
// declares outside the file that it will stand in.
func (m *importer) freeID(wished, file string) string {
	for id := wished; ; id = wished + "_" + strconv.Itoa(m.ids[wished]) {
		taken := m.ids[id] > 0
		if m.ids[wished]++; id != wished {
			m.ids[id]++
		}
		spawn, region := m.catalog.Spawn(id), m.catalog.Region(id)
		if !taken && (spawn == nil || spawn.File == file) && (region == nil || region.File == file) {
			return id
		}
	}
}

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// slug is a name as part of an id.
func slug(name string) string {
	const longest = 48
	name = notInSlug.ReplaceAllString(strings.ReplaceAll(strings.ToLower(name), "'", ""), "_")
	return strings.Trim(name[:min(len(name), longest)], "_")
}

// grouped folds the sorted warnings that a file has several times into the first of them.
func grouped(problems problem.List) (list problem.List) {
	first, also := map[problem.Problem]int{}, map[int][]string{}
	for _, p := range problems {
		key := problem.Problem{File: p.File, Cause: p.Cause}
		if i, seen := first[key]; seen && p.Warning {
			also[i] = append(also[i], strconv.Itoa(p.Line))
			continue
		}
		first[key], list = len(list), append(list, p)
	}
	for i, lines := range also {
		list[i].Cause += " (also at line " + strings.Join(lines, ", ") + ")"
	}
	return list
}
