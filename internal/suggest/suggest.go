// Package suggest finds the name that a misspelt word was meant to be.
package suggest

import (
	"fmt"
	"strings"
)

// longest is the length past which a word gets no suggestion, since comparing is quadratic in it.
const longest = 64

// Nearest is the name closest to word, ignoring case, if one is within a slip for every three
// letters. Of equally close names it is the first in sorted order, however they are given.
func Nearest(word string, names []string) (nearest string, found bool) {
	word = strings.ToLower(word)
	best := max(1, len(word)/3)
	for _, name := range names {
		if max(len(word), len(name)) > longest || max(len(word)-len(name), len(name)-len(word)) > best {
			continue
		}
		if d := editDistance(word, strings.ToLower(name)); d < best || d == best && (!found || name < nearest) {
			best, nearest, found = d, name, true
		}
	}
	return nearest, found
}

// Hint is `; did you mean "name"?`, to end a message with, or "" when no name is near.
func Hint(word string, names []string) string {
	if nearest, found := Nearest(word, names); found {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

// editDistance counts the bytes to insert, delete, replace or swap with a neighbour to turn a into b.
func editDistance(a, b string) int {
	var rows [3][2 * longest]int // lower case may be longer than the original
	for i := 0; i <= len(a); i++ {
		row, above, twoAbove := &rows[i%3], &rows[(i+2)%3], &rows[(i+1)%3]
		for j := 0; j <= len(b); j++ {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = above[j-1]
			default:
				row[j] = 1 + min(above[j-1], above[j], row[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], 1+twoAbove[j-2])
				}
			}
		}
	}
	return rows[len(a)%3][len(b)]
}
