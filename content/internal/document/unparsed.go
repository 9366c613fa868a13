package document

import (
	"regexp"
	"strings"
)

// notValid begins the cause of every syntax error.
const notValid = "not valid "

var declaration = regexp.MustCompile(`\b(?:id|food)"?\s*[:=]\s*["']([^"'\n]*)`)

// Unparsed reports whether a file that has a syntax error seems to declare an id or a kind of food,
// which may then not have been read. Call it once all the files have been parsed.
func (f *Folder) Unparsed(text string) bool {
	if f.unparsed == nil {
		f.unparsed = map[string]bool{}
		broken := map[string]bool{}
		for _, p := range f.Problems {
			if strings.HasPrefix(p.Cause, notValid) && !broken[p.File] {
				broken[p.File] = true
				for _, match := range declaration.FindAllSubmatch(f.Text(p.File), -1) {
					f.unparsed[string(match[1])] = true
				}
			}
		}
	}
	return f.unparsed[text]
}
