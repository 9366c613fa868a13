package content

import (
	"fmt"
	"maps"
	"path"
	"strings"
	"sync"
	"time"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const (
	// linesFolder has a file for each language, of what the engine has NPCs say.
	linesFolder = "data/lines"
	// lineMax is the most characters that an NPC says at once.
	lineMax = 128
)

// builtInLines is the shipped file. It also declares which lines there are, and the holes of each.
var builtInLines = sync.OnceValue(func() map[string]string {
	lines := map[string]string{}
	folder := document.Folder{FS: Default()}
	for _, table := range folder.TOML(path.Join(linesFolder, template.DefaultLanguage+".toml")).Items {
		for _, line := range table.Items {
			lines[table.Key+"."+line.Key] = line.Text
		}
	}
	return lines
})

// Line is what an NPC says, by a name such as "shop.sold_out", with the arguments in its holes.
func Line(catalog *template.Catalog, name string, args ...any) string {
	text, own := catalog.Messages.Lines[name]
	if !own {
		text = builtInLines()[name]
	}
	return template.FillHoles(text, func(n int) string {
		if n >= len(args) { // only in a catalog that Load has not checked
			return ""
		}
		if d, isTime := args[n].(time.Duration); isTime {
			return timeInWords(catalog, d)
		}
		return fmt.Sprint(args[n])
	})
}

func timeInWords(catalog *template.Catalog, d time.Duration) string {
	name, count := "time.minute", int(d/time.Minute)
	if d%time.Hour == 0 {
		name, count = "time.hour", int(d/time.Hour)
	}
	if count != 1 {
		name += "s"
	}
	return Line(catalog, name, count)
}

// lines checks the files of all languages, and gives the lines of one. English fills its gaps.
func (l *loader) lines(language string) map[string]string {
	byLanguage := map[string]map[string]string{}
	for _, file := range l.Files(linesFolder) {
		name, isTOML := strings.CutSuffix(strings.ToLower(file[min(len(file), len(linesFolder)+1):]), ".toml")
		switch {
		case !isTOML || strings.Contains(name, "/"):
			l.At(file).Warnf("not read: %s holds a file for each language, such as %s.toml", linesFolder, template.DefaultLanguage)
		case byLanguage[name] != nil:
			l.At(file).Errorf("a second file for the language %s; keep only one", name)
		default:
			byLanguage[name] = readLines(l.TOML(file))
		}
	}
	lines := map[string]string{}
	maps.Copy(lines, byLanguage[template.DefaultLanguage])
	maps.Copy(lines, byLanguage[strings.ToLower(language)])
	return lines
}

func readLines(top *document.Value) map[string]string {
	lines, tables := map[string]string{}, map[string]document.Fields{}
	for name, builtIn := range builtInLines() {
		table, key, _ := strings.Cut(name, ".")
		if tables[table] == nil {
			tables[table] = document.Fields{}
		}
		tables[table][key] = func(v *document.Value) {
			lines[name] = document.Text(0, lineMax)(v)
			if given, used := holesIn(builtIn), holesIn(v.Text); used > given {
				v.Errorf("%s has the hole {%d}, and only those of the built-in line are filled: %q", key, used-1, builtIn)
			}
		}
	}
	fields := document.Fields{}
	for name, table := range tables {
		fields[name] = func(v *document.Value) { v.Decode(table) }
	}
	top.Decode(fields)
	return lines
}

// holesIn is how many arguments a text needs.
func holesIn(text string) (count int) {
	template.FillHoles(text, func(n int) string {
		count = max(count, n+1)
		return ""
	})
	return count
}
