package settings

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"net"
	"net/netip"
	"reflect"
	"strconv"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/engine/geo"
)

// Default is the settings of a shard with no settings file.
func Default() Settings {
	var settings Settings
	var problems problem.List
	eachSetting(reflect.ValueOf(&settings).Elem(), "", func(_ string, field reflect.StructField, target reflect.Value) {
		if literal, ok := field.Tag.Lookup("default"); ok {
			top := document.At(field.Name, &problems)
			top.ParseTOML([]byte("default = " + literal))
			decode(top.Get("default"), field.Tag, target)
		}
	})
	if err := problems.Err(); err != nil {
		panic(err)
	}
	return settings
}

// Load reads the shard folder's settings file, if it has one, over the defaults. A setting with a
// problem keeps its default.
func Load(shard fs.FS) (Settings, problem.List) {
	folder := document.Folder{FS: shard}
	settings, _ := parse(&folder)
	return settings, folder.Problems.Sorted()
}

// parse also gives the top of the file, which is empty if there is none.
func parse(folder *document.Folder) (Settings, *document.Value) {
	settings, top := Default(), folder.At(File)
	files := folder.Files(File)
	for i, file := range files {
		if i > 0 {
			folder.At(file).Errorf("a second settings file; keep only %s", File)
			continue
		}
		top = folder.TOML(file)
		decodeTable(top, reflect.ValueOf(&settings).Elem())
		checkStart(top.Get("world"), settings.World.Start())
		checkWeb(top.Get("web"), settings.Web)
		checkStats(find(top, "rules.characters"), &settings.Rules.Characters)
	}
	assumeCompatibility(folder, top, len(files) > 0, &settings.Scripting)
	return settings, top
}

func checkStats(v *document.Value, rules *CharacterRules) {
	if rules.StatsTotal < 3*rules.StatMin {
		cmp.Or(v.Get("stats_total"), v.Get("stat_min")).Errorf("stats_total (%d) must be at least three times stat_min (%d)", rules.StatsTotal, rules.StatMin)
	}
}

func checkStart(world *document.Value, start geo.Place) {
	width, height := start.Facet.Size()
	if start.X < width && start.Y < height {
		return
	}
	culprit := world.Get("start_location")
	if culprit == nil {
		culprit = world.Get("start_map")
	}
	culprit.Errorf("start_location (%d, %d) is off %s, which is %d by %d tiles", start.X, start.Y, start.Facet, width, height)
}

func isTable(field reflect.StructField) bool { return field.Tag.Get("help") == "" }

// eachSetting visits the settings in the order declared, each with the dotted name of its table.
func eachSetting(table reflect.Value, name string, visit func(table string, field reflect.StructField, target reflect.Value)) {
	for field, target := range table.Fields() {
		switch {
		case !isTable(field):
			visit(name, field, target)
		case name == "":
			eachSetting(target, field.Tag.Get("toml"), visit)
		default:
			eachSetting(target, name+"."+field.Tag.Get("toml"), visit)
		}
	}
}

func decodeTable(v *document.Value, table reflect.Value) {
	fields, targets := document.Fields{}, map[string]reflect.Value{}
	for field, target := range table.Fields() {
		targets[field.Tag.Get("toml")] = target
		fields[field.Tag.Get("toml")] = func(v *document.Value) {
			if isTable(field) {
				decodeTable(v, target)
			} else {
				decode(v, field.Tag, target)
			}
		}
	}
	v.Decode(fields)
	for field := range table.Type().Fields() {
		if lower, ok := field.Tag.Lookup("atleast"); ok {
			checkOrder(v, lower, field.Tag.Get("toml"), targets)
		}
	}
}

// checkOrder reports two numbers of a table that are the wrong way round, unless one is a mistake already.
func checkOrder(table *document.Value, lower, upper string, values map[string]reflect.Value) {
	number := func(key string) float64 { return values[key].Convert(reflect.TypeFor[float64]()).Float() }
	failed := func(key string) bool { return table.Get(key) != nil && table.Get(key).Failed }
	if number(upper) < number(lower) && !failed(lower) && !failed(upper) {
		cmp.Or(table.Get(upper), table.Get(lower)).Errorf("%s (%v) must be at least %s (%v)", upper, values[upper], lower, values[lower])
	}
}

// bounds is the range tag: the limits of a number, or of the length of a text.
func bounds(tag reflect.StructTag) (low, high int) {
	if _, err := fmt.Sscanf(tag.Get("range"), "%d,%d", &low, &high); err != nil {
		return 0, math.MaxInt
	}
	return low, high
}

func decode(v *document.Value, tag reflect.StructTag, target reflect.Value) {
	low, high := bounds(tag)
	switch target.Kind() { // by kind, for the sake of Seconds and the like
	case reflect.Int:
		if n := document.Int(low, high)(v); !v.Failed {
			target.SetInt(int64(n))
		}
		return
	case reflect.Float64:
		var least, most float64
		_, _ = fmt.Sscanf(tag.Get("range"), "%g,%g", &least, &most) // without a range, the default is refused
		if x := document.Between(least, most)(v); !v.Failed {
			target.SetFloat(x)
		}
		return
	}
	switch target := target.Addr().Interface().(type) {
	case *uint64:
		document.Into(target, func(v *document.Value) uint64 { return uint64(document.Int(low, high)(v)) })(v)
	case *bool:
		document.Into(target, document.Bool)(v)
	case **bool:
		document.Into(target, func(v *document.Value) *bool { return new(document.Bool(v)) })(v)
	case *string:
		text := document.Text(low, high)
		switch tag.Get("form") {
		case "address":
			text = address
		case "compatibility":
			text = compatibility
		}
		document.Into(target, text)(v)
	case *[]string:
		document.Into(target, document.ListOf(document.Text(low, high)))(v)
	case *[]netip.Prefix:
		document.Into(target, document.ListOf(network))(v)
	case *geo.Facet:
		document.Into(target, document.Enum[geo.Facet](document.FacetNames))(v)
	case *geo.Point:
		document.Into(target, document.Point)(v)
	default:
		panic(fmt.Sprintf("settings: no decoder for %T", target))
	}
}

func address(v *document.Value) string {
	_, port, _ := net.SplitHostPort(v.Text)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || v.Kind != document.String {
		v.Errorf(`%s must be a host and a port from 0 to 65535, such as "127.0.0.1:2593"`, v.Key)
	}
	return v.Text
}
