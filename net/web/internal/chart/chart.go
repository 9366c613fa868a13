// Package chart paints the land as a map shows it, for the operator's view and the browser client.
package chart

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"strings"
	"sync"

	"moonstone/engine/terrain"
)

const (
	// Side is a picture's side in pixels. At level n, a pixel stands for 2ⁿ tiles each way.
	Side = 128
	// LevelMax is the coarsest level.
	LevelMax = 5
	// picturesKept bounds the cache, at under 50 MB. Past it, the oldest goes.
	picturesKept = 1024
	// paintingsMax is how many requests wait for the one painter. Past it, the answer is 503.
	paintingsMax = 16
)

// Key names a picture.
type Key struct {
	Land               *terrain.Map
	Level, Column, Row int
}

// Pictures paints terrain beside the tick, and keeps the PNGs.
type Pictures struct {
	queue   chan struct{}
	painter sync.Mutex

	mu    sync.Mutex
	kept  map[Key][]byte
	order [picturesKept]Key // a ring
	next  int
}

// New makes an empty cache.
func New() *Pictures {
	return &Pictures{queue: make(chan struct{}, paintingsMax), kept: map[Key][]byte{}}
}

// Extent is how many pictures of a level it takes to cover a map.
func Extent(land *terrain.Map, level int) (columns, rows int) {
	width, height := land.Size()
	return (width-1)/(Side<<level) + 1, (height-1)/(Side<<level) + 1
}

// Serve answers a request with a picture.
func (p *Pictures) Serve(w http.ResponseWriter, key Key) {
	picture := p.get(key)
	if picture == nil {
		http.Error(w, "too many pictures are waiting to be painted", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(picture) // fails only if the client has gone
}

// get is nil if the queue is full.
func (p *Pictures) get(key Key) []byte {
	if picture := p.cached(key); picture != nil {
		return picture
	}
	select {
	case p.queue <- struct{}{}:
		defer func() { <-p.queue }()
	default:
		return nil
	}
	p.painter.Lock()
	defer p.painter.Unlock()
	picture := p.cached(key)
	if picture == nil {
		picture = paint(key)
		p.keep(key, picture)
	}
	return picture
}

func (p *Pictures) cached(key Key) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.kept[key]
}

func (p *Pictures) keep(key Key, picture []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.kept, p.order[p.next])
	p.kept[key], p.order[p.next], p.next = picture, key, (p.next+1)%picturesKept
}

func paint(key Key) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, Side, Side))
	for row := range Side {
		for column := range Side {
			x, y := (key.Column*Side+column)<<key.Level, (key.Row*Side+row)<<key.Level
			if key.Land.Contains(x, y) {
				picture.SetRGBA(column, row, colourAt(key.Land, x, y))
			}
		}
	}
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // a buffer cannot fail
	return data.Bytes()
}

// The colours are dull, so that what is drawn over them stands out.
var (
	waterColour = color.RGBA{24, 44, 70, 255}
	wallColour  = color.RGBA{170, 166, 156, 255}
	floorColour = color.RGBA{96, 82, 70, 255}
	earthColour = color.RGBA{92, 80, 60, 255}
	landColours = []struct {
		word   string
		colour color.RGBA
	}{
		{"grass", color.RGBA{60, 82, 56, 255}}, {"forest", color.RGBA{46, 68, 48, 255}}, {"jungle", color.RGBA{40, 70, 48, 255}},
		{"stone", color.RGBA{98, 96, 92, 255}}, {"sand", color.RGBA{122, 112, 82, 255}}, {"snow", color.RGBA{150, 158, 166, 255}},
		{"rock", color.RGBA{78, 76, 78, 255}}, {"cave", color.RGBA{56, 52, 50, 255}}, {"void", color.RGBA{10, 10, 12, 255}},
	}
)

// colourAt goes by flags and names, since the client's art is not ours to show.
func colourAt(land *terrain.Map, x, y int) color.RGBA {
	ground := land.Land(x, y)
	var above terrain.Flags
	for _, static := range land.Statics(x, y) {
		above |= land.Tiles().Item(static.Graphic).Flags
	}
	info, colour := land.Tiles().Land(ground.ID), earthColour
	switch {
	case above&terrain.Wall != 0:
		return wallColour
	case above&(terrain.Surface|terrain.Roof) != 0:
		return floorColour
	case (above|info.Flags)&terrain.Wet != 0:
		return waterColour
	}
	for _, kind := range landColours {
		if strings.Contains(info.Name, kind.word) {
			colour = kind.colour
			break
		}
	}
	percent := 100 + int(ground.Z)/3
	if above&terrain.Impassable != 0 {
		percent -= 20
	}
	shade := func(c uint8) uint8 { return uint8(int(c) * percent / 100) }
	return color.RGBA{shade(colour.R), shade(colour.G), shade(colour.B), 255}
}
