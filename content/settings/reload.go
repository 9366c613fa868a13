package settings

import (
	"io/fs"
	"reflect"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
)

// Reload reads the settings file again, for a shard that found atStart in it and began with the given
// rules. It gives those rules with what the file has changed of them since, so that a rule which a Go
// program has set stays. Any other change gets a warning that it needs a restart.
func Reload(shard fs.FS, atStart Settings, rules Rules) (Rules, problem.List) {
	folder := document.Folder{FS: shard}
	now, top := parse(&folder)
	if folder.Problems.Err() != nil {
		return rules, folder.Problems.Sorted()
	}
	next := Settings{Rules: rules}
	before, targets := valuesOf(&atStart), valuesOf(&next)
	eachSetting(reflect.ValueOf(&now).Elem(), "", func(table string, field reflect.StructField, value reflect.Value) {
		key := table + "." + field.Tag.Get("toml")
		switch written := find(top, key); {
		case reflect.DeepEqual(value.Interface(), before[key].Interface()):
		case key == "server.language" || key == "scripting.compatibility": // these come with the templates
		case strings.HasPrefix(key, "rules."):
			targets[key].Set(value)
		case written == nil:
			top.Warnf("%s is gone, which takes effect only after a restart", key)
		default:
			written.Warnf("%s has changed, which takes effect only after a restart", key)
		}
	})
	return next.Rules, folder.Problems.Sorted()
}

func valuesOf(settings *Settings) map[string]reflect.Value {
	values := map[string]reflect.Value{}
	eachSetting(reflect.ValueOf(settings).Elem(), "", func(table string, field reflect.StructField, value reflect.Value) {
		values[table+"."+field.Tag.Get("toml")] = value
	})
	return values
}

// find is the value under a dotted key, or nil.
func find(v *document.Value, key string) *document.Value {
	for part := range strings.SplitSeq(key, ".") {
		v = v.Get(part)
	}
	return v
}
