package overview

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
	// pictureSide is a picture's side in pixels. At level n, a pixel stands for 2ⁿ tiles each way.
	pictureSide = 128
	levelMax    = 5
	// picturesKept bounds the cache, at under 50 MB. Past it, the oldest goes.
	picturesKept = 1024
	// paintingsMax is how many requests wait for the one painter. Past it, the answer is 503.
	paintingsMax = 16
)

type pictureKey struct {
	land               *terrain.Map
	level, column, row int
}

// pictures paints terrain beside the tick, and keeps the PNGs.
type pictures struct {
	queue   chan struct{}
	painter sync.Mutex

	mu    sync.Mutex
	kept  map[pictureKey][]byte
	order [picturesKept]pictureKey // a ring
	next  int
}

func newPictures() *pictures {
	return &pictures{queue: make(chan struct{}, paintingsMax), kept: map[pictureKey][]byte{}}
}

func (v *View) terrain(w http.ResponseWriter, r *http.Request) {
	q := &query{Request: r}
	_, land := v.facetOf(w, q)
	if land == nil {
		return
	}
	width, height := land.Size()
	level := q.number("level", 0, levelMax)
	span := pictureSide << level
	key := pictureKey{land, level, q.number("column", 0, (width-1)/span), q.number("row", 0, (height-1)/span)}
	if q.refused(w) {
		return
	}
	picture := v.pictures.get(key)
	if picture == nil {
		http.Error(w, "too many pictures are waiting to be painted", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(picture) // fails only if the client has gone
}

// get is nil if the queue is full.
func (p *pictures) get(key pictureKey) []byte {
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

func (p *pictures) cached(key pictureKey) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.kept[key]
}

func (p *pictures) keep(key pictureKey, picture []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.kept, p.order[p.next])
	p.kept[key], p.order[p.next], p.next = picture, key, (p.next+1)%picturesKept
}

func paint(key pictureKey) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, pictureSide, pictureSide))
	for row := range pictureSide {
		for column := range pictureSide {
			x, y := (key.column*pictureSide+column)<<key.level, (key.row*pictureSide+row)<<key.level
			if key.land.Contains(x, y) {
				picture.SetRGBA(column, row, colourAt(key.land, x, y))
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
