package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/overlay"
	"moonstone/engine/sight"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
)

type probeCommand struct {
	Question string `arg:"" enum:"steps,sight,paths" help:"What each row of standard input asks. steps: x y z dir kind. sight: x1 y1 z1 x2 y2 z2. paths: sx sy sz gx gy gz."`
	UODir    string `name:"uo-dir" placeholder:"U" env:"MOONSTONE_UO_DIR" help:"The UO client's folder, whose map 0 is used. Without it, the generated Felucca."`
	Size     string `placeholder:"WxH" help:"The size of that map in tiles, if it is not Felucca's."`
	Seed     uint64 `default:"1" help:"The seed of the generated terrain."`
}

// probeRowMax is the longest row, in bytes.
const probeRowMax = 64 << 10

// Run answers each row of standard input with a line of standard output.
func (c *probeCommand) Run(env *environment) error {
	m, err := c.terrain()
	if err != nil {
		return err
	}
	items := overlay.New(m)
	p := &prober{grid: nav.NewGrid(m, items), sight: sight.New(m, items)}
	answer := map[string]func([]string) (string, error){"steps": p.step, "sight": p.see, "paths": p.path}[c.Question]

	out := bufio.NewWriter(env.stdout)
	rows := bufio.NewScanner(flushingReader{env.stdin, out})
	rows.Buffer(nil, probeRowMax)
	line := 1
	for ; rows.Scan(); line++ {
		fields := strings.Fields(strings.TrimPrefix(rows.Text(), "\uFEFF"))
		if len(fields) == 0 {
			continue
		}
		text, err := answer(fields)
		if err != nil {
			return errors.Join(fmt.Errorf("line %d: %w", line, err), out.Flush())
		}
		fmt.Fprintln(out, text)
		if env.ctx.Err() != nil {
			return errors.Join(env.ctx.Err(), out.Flush())
		}
	}
	if errors.Is(rows.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: longer than %d bytes; give one row to a line", line, probeRowMax)
	}
	return errors.Join(rows.Err(), out.Flush())
}

func (c *probeCommand) terrain() (*terrain.Map, error) {
	if c.UODir == "" {
		if c.Size != "" {
			return nil, errors.New("--size describes the map in --uo-dir: give both, or neither for generated terrain")
		}
		return generate.New(c.Seed).Atlas().Map(geo.Felucca), nil
	}
	size, err := parseSize(c.Size)
	if err != nil {
		return nil, err
	}
	atlas, err := terrain.Open(c.UODir, size)
	if err != nil {
		return nil, err
	}
	return atlas.Map(geo.Felucca), nil
}

// flushingReader sends the answers so far before it waits for more rows, so that a program can
// converse with the probe.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(buf []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buf)
}

// prober answers one row at a time.
type prober struct {
	grid     *nav.Grid
	sight    *sight.Sight
	searcher nav.Searcher
}

var probeKinds = map[string]nav.Mover{
	"player":    nav.Walks,
	"npc":       nav.Walks | nav.CutsCorners,
	"amphibian": nav.Walks | nav.Swims | nav.CutsCorners,
	"swimmer":   nav.Swims | nav.CutsCorners,
}

func (p *prober) step(fields []string) (string, error) {
	n, err := probeNumbers(fields, "x y z dir kind", 4)
	if err != nil {
		return "", err
	}
	if n[3] < 0 || n[3] >= geo.Directions {
		return "", fmt.Errorf("dir is %d: want 0 (north) to 7 (north-west)", n[3])
	}
	mover, known := probeKinds[strings.ToLower(fields[4])]
	if !known {
		return "", fmt.Errorf("kind is %q: want player, npc, amphibian or swimmer", fields[4])
	}
	z, ok := p.grid.Step(probePoint(n), geo.Direction(n[3]), mover)
	if !ok {
		return "0\t0", nil
	}
	return "1\t" + strconv.Itoa(z), nil
}

func (p *prober) see(fields []string) (string, error) {
	n, err := probeNumbers(fields, "x1 y1 z1 x2 y2 z2", 6)
	if err != nil {
		return "", err
	}
	if p.sight.Clear(probePoint(n), probePoint(n[3:])) {
		return "1", nil
	}
	return "0", nil
}

func (p *prober) path(fields []string) (string, error) {
	n, err := probeNumbers(fields, "sx sy sz gx gy gz", 6)
	if err != nil {
		return "", err
	}
	// One question at a time can afford far more than a tick can.
	const maxWork = 20 * nav.DefaultMaxWork
	result := p.searcher.Find(p.grid, nav.Request{From: probePoint(n), To: probePoint(n[3:]), Mover: probeKinds["npc"], MaxWork: maxWork}, nil)
	if result.Outcome != nav.Found {
		return "0\t-", nil
	}
	if len(result.Steps) == 0 {
		return "1\t-", nil
	}
	route := []byte("1\t")
	for _, d := range result.Steps {
		route = append(route, '0'+byte(d))
	}
	return string(route), nil
}

// probeNumbers checks a row against the names of its columns and reads the first count of them.
func probeNumbers(fields []string, columns string, count int) ([]int, error) {
	names := strings.Fields(columns)
	if len(fields) != len(names) {
		return nil, fmt.Errorf("%d fields: want %d, separated by tabs: %s", len(fields), len(names), columns)
	}
	numbers := make([]int, count)
	for i := range numbers {
		n, err := strconv.ParseInt(fields[i], 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s is %q: want a whole number up to %d, and no header line", names[i], fields[i], math.MaxInt32)
		}
		numbers[i] = int(n)
	}
	return numbers, nil
}

func probePoint(n []int) geo.Point { return geo.Point{X: n[0], Y: n[1], Z: n[2]} }
