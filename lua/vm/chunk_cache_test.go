package vm

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheChunkCacheCompilesOnceAndKeepsToItsSize(t *testing.T) {
	var cache chunkCache
	first, _, _ := cache.compile("return 1")
	if again, _, _ := cache.compile("return 1"); &again[0] != &first[0] {
		t.Error("the same source was compiled twice")
	}
	for range 2 {
		if _, line, err := cache.compile("\nreturn return"); err == nil || line != 2 {
			t.Errorf("a syntax error gave line %d and %v", line, err)
		}
	}
	comment := strings.Repeat("-", chunkCacheBytes/4)
	for i := range 5 {
		cache.keep(fmt.Sprint(comment, i), first)
	}
	held := 0
	for source := range cache.bySource {
		held += len(source)
	}
	if held == 0 || held > chunkCacheBytes {
		t.Errorf("the cache holds %d bytes of source", held)
	}
}
