package command

import (
	"strings"
	"unicode"
)

// cutWord parts the first word of a line from the rest.
func cutWord(line string) (word, rest string) {
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		return line[:end], strings.TrimSpace(line[end:])
	}
	return line, ""
}

// split parts arguments at spaces. One that begins with a double quote runs to the next, or to the
// end of the line. An apostrophe is a letter, since names have them.
func split(text string) (args []string) {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		var arg string
		if quoted, ok := strings.CutPrefix(text, `"`); ok {
			arg, text, _ = strings.Cut(quoted, `"`)
		} else {
			arg, text = cutWord(text)
		}
		args = append(args, arg)
	}
	return args
}
