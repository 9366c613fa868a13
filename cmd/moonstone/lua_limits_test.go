package main

import (
	"os"
	"strings"
	"testing"

	"moonstone/cmd/moonstone/bench"
)

func TestLuaRunsAsManyInstructionsAsItIsGiven(t *testing.T) {
	inFolder(t, map[string]string{"long.lua": "for _ = 1, 11e6 do end print('done')"})
	for flags, want := range map[string]string{
		"":                        "long.lua:1: instruction budget exceeded (the limit is 10000000)",
		"--instructions 5000":     "(the limit is 5000)",
		"--instructions 12000000": "done",
		"--instructions 0":        "--instructions must be from 1",
	} {
		out, err := moonstone(t, strings.Fields("lua long.lua "+flags)...)
		if err != nil {
			out = err.Error()
		}
		if !strings.Contains(out, want) {
			t.Errorf("%s: got %q, want %q", flags, out, want)
		}
	}
}

func TestBenchProfilesScriptsByLineAndGivesTheSameHash(t *testing.T) {
	inFolder(t, map[string]string{"stroll.lua": strollScript})
	const run = "--npcs 200 --script stroll.lua"
	plain, profiled := benchJSON[bench.Result](t, run), benchJSON[bench.Result](t, run+" --luaprofile lines.txt")
	text, err := os.ReadFile("lines.txt")
	if err != nil || plain.WorldHash != profiled.WorldHash || !strings.Contains(string(text), "stroll.lua:4: ") || !strings.Contains(string(text), " in 800 API calls") {
		t.Errorf("hashes %s and %s, error %v, profile:\n%s", plain.WorldHash, profiled.WorldHash, err, text)
	}
}
