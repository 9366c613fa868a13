package content

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"moonstone/content/dice"
	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const minutesAYear = 365 * 24 * 60

// maxTags is the most tags of one template, the inherited ones included.
const maxTags = 64

// The forms of value that several kinds of template share.
var (
	label      = document.Text(0, 255)
	word       = document.Int(0, math.MaxUint16) // a graphic, sound or gump, as on the wire
	weight     = document.Int(0, 1_000_000)
	hue        = rangeOf(0, math.MaxUint16)
	visibility = document.Enum[template.Visibility](template.VisibilityNames)
)

// identifier decodes an id or a name from a list, in which a stray space would be hard to see.
func identifier(v *document.Value) string {
	if document.Text(1, 128)(v); !v.Failed && strings.TrimSpace(v.Text) != v.Text {
		v.Errorf("%s %q starts or ends with a space; remove it", v.Key, v.Text)
	}
	return v.Text
}

// optional is the field that decodes into a value whose absence matters.
func optional[T any](target *template.Optional[T], decode document.Decoder[T]) func(*document.Value) {
	return document.Into(target, func(v *document.Value) template.Optional[T] { return template.Some(decode(v)) })
}

// nonEmpty decodes an array that must hold something.
func nonEmpty[T any](decode document.Decoder[T]) document.Decoder[[]T] {
	return func(v *document.Value) []T {
		if len(v.Elements()) == 0 {
			v.Errorf("%s is empty; give at least one", v.Key)
		}
		return document.ListOf(decode)(v)
	}
}

var rangeForm = regexp.MustCompile(`(?i)^\s*(?:hue\s*\(\s*(\w+)\s*(?::\s*(\w+)\s*)?\)|(-?\w+)\s*(?:-\s*(\w+))?)\s*$`)

// rangeOf decodes a number, "5-10" or "hue(5:10)" that lies from low to high.
func rangeOf(low, high int) document.Decoder[template.Range] {
	return func(v *document.Value) template.Range {
		first, last := v.Text, ""
		if match := rangeForm.FindStringSubmatch(v.Text); match != nil {
			first, last = match[1]+match[3], match[2]+match[4]
		}
		if last == "" {
			last = first
		}
		from, fromOK := document.ParseInt(first)
		to, toOK := document.ParseInt(last)
		switch {
		case !fromOK || !toOK:
			v.Errorf(`%s must be a whole number or a range such as "5-10"`, v.Key)
		case from > to:
			v.Errorf("%s runs backwards, from %d down to %d; put the lower number first", v.Key, from, to)
		case from < low || to > high:
			v.Errorf("%s must lie from %d to %d, not at %.64s", v.Key, low, high, v.Text)
		}
		return template.Range{Min: from, Max: to}
	}
}

var looksLikeRange = regexp.MustCompile(`^\s*(\d{1,9})\s*-\s*(\d{1,9})\s*$`)

// diceOf decodes a number or dice whose every result lies from low to high.
func diceOf(low, high int) document.Decoder[dice.Expr] {
	return func(v *document.Value) dice.Expr {
		if v.Kind != document.String {
			return dice.Constant(document.Int(low, high)(v))
		}
		expr, err := dice.Parse(v.Text)
		match := looksLikeRange.FindStringSubmatch(v.Text)
		switch {
		case err != nil:
			v.Errorf("%s: %v", v.Key, err)
		case match != nil && expr.Min() < 0:
			report := v.Warnf
			if expr.Min() < low {
				report = v.Errorf
			}
			from, _ := document.ParseInt(match[1])
			report(`%s = %q is a subtraction that gives %d; for that range write "1d%d%+d"`, v.Key, v.Text, expr.Min(), 1-expr.Min(), from-1)
		case expr.Min() < low || expr.Max() > high:
			v.Errorf("%s = %q gives %d to %d, but must stay from %d to %d", v.Key, v.Text, expr.Min(), expr.Max(), low, high)
		}
		return expr
	}
}

// tagsOver decodes a table of strings over the inherited tags. An array names tags with no value.
func tagsOver(inherited map[string]string) document.Decoder[map[string]string] {
	return func(v *document.Value) map[string]string {
		tags := map[string]string{}
		maps.Copy(tags, inherited)
		if v.Kind == document.Array {
			for _, name := range document.ListOf(identifier)(v) {
				tags[name] = ""
			}
		} else {
			for _, tag := range v.Members() {
				tags[tag.Key] = label(tag)
			}
		}
		if len(tags) > maxTags {
			v.Errorf("more than %d tags", maxTags)
		}
		return tags
	}
}

var scriptForm = regexp.MustCompile(`^[a-z_][a-z0-9_]*(\.[a-z_][a-z0-9_]*)*$`)

// script decodes a script id whose file exists. An empty id, or "none", drops an inherited script.
func (l *loader) script(folder string) document.Decoder[template.Script] {
	return func(v *document.Value) template.Script {
		script := template.Script{ID: label(v), Folder: folder}
		_, exists := slices.BinarySearch(l.scripts, script.File())
		switch {
		case v.Failed || script.ID == "" || script.ID == "none" && !exists:
			return template.Script{}
		case !scriptForm.MatchString(script.ID) || strings.HasSuffix(script.ID, ".lua"):
			v.Errorf(`%s must be a lower-case Lua name such as "wander", with no folder or extension, not %q`, v.Key, script.ID)
		case !exists:
			report := v.Errorf
			if slices.Contains(l.options, ForgiveMissingScripts) {
				report, l.missingScripts[script.File()] = v.Warnf, true
			}
			report("%s %q has no file %s%s", v.Key, script.ID, script.File(), l.scriptHint(script))
		}
		return script
	}
}

func (l *loader) scriptHint(script template.Script) string {
	// Comparing whole paths would find every script near: they share most of their letters.
	name := script.Tables()[0]
	folder := strings.TrimSuffix(script.File(), name+".lua")
	from, _ := slices.BinarySearch(l.scripts, folder)
	const mostNeighbours = 1000
	var neighbours []string
	for _, file := range l.scripts[from:min(from+mostNeighbours, len(l.scripts))] {
		if neighbour, beside := strings.CutPrefix(file, folder); beside {
			neighbours = append(neighbours, strings.TrimSuffix(neighbour, ".lua"))
		}
	}
	return l.hint(name, neighbours)
}
