package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/engine/terrain/terraintest"
)

// probeYard is a client's folder with a 32x32 meadow that has a wall on tile 5, 5.
func probeYard(tb testing.TB) string {
	m := terraintest.New(32, 32).Put(terraintest.Tile(5, 5), terraintest.Wall, 0).Map()
	return terraintest.Encode(m, geo.Felucca, terraintest.Format{}).Write(tb)
}

func probed(t *testing.T, c probeCommand, input string) (string, error) {
	var out strings.Builder
	err := c.Run(&environment{ctx: t.Context(), stdin: strings.NewReader(input), stdout: &out})
	return out.String(), err
}

func TestProbeAnswersEachRow(t *testing.T) {
	dir := probeYard(t)
	for _, c := range []struct{ question, input, want string }{
		{"steps", "4\t5\t0\t1\tnpc\n4\t5\t0\t1\tplayer\n4\t5\t0\t0\tswimmer\n-9\t5\t0\t0\tamphibian\n", "1\t0\n0\t0\n0\t0\n0\t0\n"},
		{"steps", "\uFEFF4\t5\t0\t1\tNPC\r\n\r\n \n4 5 9 0 player", "1\t0\n1\t0\n"},
		{"sight", "3\t5\t14\t8\t5\t14\n3\t6\t14\t8\t6\t14\n3\t6\t-2000000000\t8\t6\t2000000000\n", "0\n1\n0\n"},
		{"paths", "1\t1\t0\t4\t1\t0\n1\t1\t0\t5\t5\t0\n1\t1\t0\t1\t1\t0\n1\t1\t0\t99\t-4\t0\n", "1\t222\n0\t-\n1\t-\n0\t-\n"},
	} {
		if got, err := probed(t, probeCommand{Question: c.question, UODir: dir, Size: "32x32"}, c.input); got != c.want || err != nil {
			t.Errorf("%s %q: got %q, %v, want %q", c.question, c.input, got, err, c.want)
		}
	}
}

func TestProbeNamesTheBadLineAndKeepsEarlierAnswers(t *testing.T) {
	command := probeCommand{Question: "steps", UODir: probeYard(t), Size: "32X32"}
	for row, want := range map[string]string{
		"x y z dir kind":                 `line 3: x is "x"`,
		"1 1 0 2":                        "line 3: 4 fields",
		"1 1 0 8 npc":                    "line 3: dir is 8",
		"1 1 0 2 dragon":                 `line 3: kind is "dragon"`,
		strings.Repeat("1", probeRowMax): "line 3: longer than",
	} {
		got, err := probed(t, command, "1 1 0 2 npc\n\n"+row+"\n")
		if got != "1\t0\n" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v, want the error %s", got, err, want)
		}
	}
}

func TestProbeRefusesABadSize(t *testing.T) {
	for _, c := range []probeCommand{{Size: "32x32"}, {UODir: "uo", Size: "32"}, {UODir: "uo", Size: "0x0"}} {
		if _, err := probed(t, c, ""); err == nil || !strings.Contains(err.Error(), "--size") {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestProbeConversesAboutGeneratedTerrain(t *testing.T) {
	stdin, rows := io.Pipe()
	answers, stdout := io.Pipe()
	done := make(chan error)
	go func() {
		done <- (&probeCommand{Question: "steps", Seed: 1}).Run(&environment{ctx: t.Context(), stdin: stdin, stdout: stdout})
	}()
	gate := generate.New(1).Towns()[0].Place
	fmt.Fprintln(rows, gate.X, gate.Y, gate.Z, 0, "player")
	if got, _ := bufio.NewReader(answers).ReadString('\n'); got != fmt.Sprintf("1\t%d\n", gate.Z) {
		t.Errorf("got %q", got)
	}
	rows.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func FuzzProbe(f *testing.F) {
	dir := probeYard(f)
	f.Add("4\t5\t0\t1\tnpc\n")
	f.Add("0 0 -300 31 31 0\r\n31 31 0 2147483647 0 0")
	f.Fuzz(func(t *testing.T, input string) {
		for _, question := range []string{"steps", "sight", "paths"} {
			got, err := probed(t, probeCommand{Question: question, UODir: dir, Size: "32x32"}, input)
			if err != nil && !strings.HasPrefix(err.Error(), "line ") || strings.Count(got, "\n") > strings.Count(input, "\n")+1 {
				t.Errorf("%s: %q, %v", question, got, err)
			}
		}
	})
}
