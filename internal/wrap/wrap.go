// Package wrap breaks text into lines.
package wrap

import "strings"

// Lines gives at most so many lines, of at most width characters each. It breaks between words
// where it can, and drops the spaces there.
func Lines(text string, width, most int) (lines []string) {
	for text != "" && len(lines) < most {
		line := start(text, width)
		if len(line) < len(text) {
			if words := strings.TrimRight(text[:strings.LastIndexByte(text[:len(line)+1], ' ')+1], " "); words != "" {
				line = words
			}
		}
		lines, text = append(lines, line), strings.TrimLeft(text[len(line):], " ")
	}
	return lines
}

func start(text string, characters int) string {
	for i := range text {
		if characters--; characters < 0 {
			return text[:i]
		}
	}
	return text
}
