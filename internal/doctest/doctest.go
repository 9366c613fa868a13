// Package doctest takes the examples out of the manual, so that tests can run them.
package doctest

import (
	"os"
	"regexp"
	"testing"

	"moonstone/internal/checkout"
)

var (
	fence = regexp.MustCompile("(?ms)^```(\\w*)\\r?\\n(.*?)^```")
	// A first line such as "-- scripts/mobiles/cat.lua" says which file of a shard an example is.
	fileName = regexp.MustCompile(`\A(?:--|#|<!--) *((?:scripts|templates|data)/\S+\.\w+|moonstone\.toml)\b`)
)

func fences(tb testing.TB, page string) [][]string {
	tb.Helper()
	text, err := os.ReadFile(checkout.Path("docs", page))
	if err != nil {
		tb.Fatal(err)
	}
	return fence.FindAllStringSubmatch(string(text), -1)
}

// Blocks lists the examples in one language on a page of docs, such as "gumps.md". There must be some.
func Blocks(tb testing.TB, page, language string) (blocks []string) {
	tb.Helper()
	for _, match := range fences(tb, page) {
		if match[1] == language {
			blocks = append(blocks, match[2])
		}
	}
	if len(blocks) == 0 {
		tb.Fatalf("docs/%s has no %s example", page, language)
	}
	return blocks
}

// Files is the examples on a page whose first line is a comment with a path in a shard folder, by
// that path. Examples with the same path are joined. There must be some.
func Files(tb testing.TB, page string) map[string]string {
	tb.Helper()
	files := map[string]string{}
	for _, match := range fences(tb, page) {
		if name := fileName.FindStringSubmatch(match[2]); name != nil {
			files[name[1]] += match[2]
		}
	}
	if len(files) == 0 {
		tb.Fatalf("docs/%s has no example that names its file", page)
	}
	return files
}
