package modernuo

import (
	"cmp"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

// newestExpansion is the era that Moonstone imports: a region that ends before it is left out.
const newestExpansion = "EJ"

// ModernUO's classes of region: those with guards, and those with no rule that Moonstone lacks.
var (
	guardedKinds = []string{"GuardedRegion", "TownRegion", "NoHousingGuardedRegion", "NewMaginciaRegion", "TokunoDocksRegion", "BlackthornCastleRegion"}
	plainKinds   = []string{"Region", "BaseRegion", "GuardedRegion", "TownRegion", dungeonKind}
)

const dungeonKind = "DungeonRegion"

// region is a [[region]] table.
type region struct {
	ID       string `toml:"id"`
	Name     string `toml:"name,omitempty"`
	Parent   string `toml:"parent,omitempty"`
	Priority *int   `toml:"priority,omitempty"`
	Guarded  *bool  `toml:"guarded,omitempty"`
	Dungeon  bool   `toml:"dungeon,omitempty"`
	Music    string `toml:"music,omitempty"`
	Areas    []area `toml:"areas,inline,multiline"`

	facet          geo.Facet
	declaredParent *document.Value
	parent         *region
}

type regionName struct {
	facet geo.Facet
	name  string // lower case
}

func (m *importer) findRegion(facet geo.Facet, name string) *region {
	return m.named[regionName{facet, strings.ToLower(name)}]
}

// remember makes a region known by its name, unless another has the name already.
func (m *importer) remember(r *region) {
	if r.Name != "" && m.findRegion(r.facet, r.Name) == nil {
		m.named[regionName{r.facet, strings.ToLower(r.Name)}] = r
	}
}

func (m *importer) importRegions(objects []*object) {
	var regions []*region
	for _, o := range objects {
		if r := convertRegion(o); r != nil {
			file, name := m.fileFor(o, "regions", r.facet)
			r.ID = m.freeID(r.facet.String()+"_"+cmp.Or(slug(r.Name), "unnamed"), name)
			file.Regions, regions = append(file.Regions, r), append(regions, r)
			m.remember(r)
		}
	}
	m.Regions.Carried = len(regions)
	m.rememberShardRegions()
	for _, r := range regions {
		if r.declaredParent != nil {
			m.adopt(r)
		}
	}
}

// rememberShardRegions lets the sources name the shard's own regions, but for those that this import
// replaces. Parents come first, since a child may bear its parent's name.
func (m *importer) rememberShardRegions() {
	for _, own := range slices.SortedStableFunc(slices.Values(m.catalog.Regions), func(a, b *template.Region) int { return a.Depth - b.Depth }) {
		if m.outputs[own.File] != nil || !own.Terrain.Suits(template.ClientTerrain) {
			continue
		}
		r := &region{ID: own.ID, Name: own.Name, facet: own.Facet}
		for _, a := range own.Areas {
			r.Areas = append(r.Areas, area{X1: a.X1, Y1: a.Y1, X2: a.X2, Y2: a.Y2})
		}
		m.remember(r)
	}
}

func (m *importer) adopt(r *region) {
	const deepest = 64
	name := need(objectOf(r.declaredParent), "name", text)
	parent := m.findRegion(r.facet, name)
	if parent == nil {
		r.declaredParent.Warnf("the parent is not carried over: %s has no region %q", r.facet, name)
		return
	}
	for above, depth := parent, 0; above != nil; above, depth = above.parent, depth+1 {
		if above == r || depth == deepest {
			r.declaredParent.Warnf("the parent is not carried over: %q makes a cycle, or a line of more than %d parents", name, deepest)
			return
		}
	}
	r.Parent, r.parent = parent.ID, parent
}

// convertRegion gives nil for a region that is left out.
func convertRegion(o *object) *region {
	o.Key = "region"
	facet, known := o.facet()
	if !known {
		return nil
	}
	o.take("minexpansion")
	if last := get(o, "maxexpansion", newestExpansion, text); !strings.EqualFold(last, newestExpansion) {
		o.Warnf("left out: the region exists only up to the expansion %q", last)
		return nil
	}
	r := &region{Name: get(o, "name", "", text), facet: facet, declaredParent: o.take("parent")}
	for _, v := range o.take("area").Elements() {
		if a, ok := box(v, facet); ok {
			r.Areas = append(r.Areas, a)
		} else {
			v.Warnf("an area is left out: it is empty or off %s", facet)
		}
	}
	if len(r.Areas) == 0 {
		o.Warnf("left out: the region has no area")
		return nil
	}
	if o.has("priority") {
		r.Priority = new(get(o, "priority", 0, coordinate))
	}
	kind := o.kind("BaseRegion")
	if disabled := get(o, "guardsdisabled", false, document.Bool); disabled || slices.Contains(guardedKinds, kind) {
		r.Guarded = new(!disabled)
	}
	r.Dungeon = kind == dungeonKind
	if !slices.Contains(plainKinds, kind) {
		o.Warnf("the rules of a %q are not carried over, only its name, areas, guards and music", kind)
	}
	r.Music = get(o, "music", "", music)
	o.reportUnread()
	return r
}

func music(v *document.Value) string {
	if _, known := template.ParseMusic(text(v)); !known {
		v.Warnf("the music %.64q is not carried over: there is no such track", v.Text)
		return ""
	}
	return v.Text
}
