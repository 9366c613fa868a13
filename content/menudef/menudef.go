// Package menudef reads the HUD layouts of a shard: the menuDef and itemDef blocks of ui/*.menu.
package menudef

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"moonstone/content"
	"moonstone/content/internal/document"
	"moonstone/content/problem"
)

// The limits of a layout.
const (
	ItemsMax   = 128 // in a menu
	MenusMax   = 64  // in a shard, and so also the files
	ColumnsMax = 16
)

// The window styles.
const (
	Empty = iota
	Filled
	Gradient
	Shader
	TeamColour
	Cinematic
)

// The alignments.
const (
	Left = iota
	Centre
	Right
)

// ListBox is the type of an item that shows a feeder.
const ListBox = 6

// Colour is red, green, blue and alpha, each from 0 to 1.
type Colour [4]float64

// Rect is x, y, width and height, on a screen of 640 by 480.
type Rect [4]float64

// Column is one column of a list box. Width is the size of its pictures.
type Column struct {
	Offset   float64 `json:"offset"`
	Width    float64 `json:"width"`
	MaxChars int     `json:"maxChars"`
}

// Window is a menu's own area or one of its items. Each field is the command of that name. The JSON
// form is what the browser draws from, and leaves out the conditions.
type Window struct {
	Name string `json:"name,omitzero"`
	// Rect is on the screen: an item's has had its menu's corner added.
	Rect         Rect    `json:"rect"`
	Style        int     `json:"style,omitzero"`
	Background   string  `json:"background,omitzero"`
	Cinematic    string  `json:"cinematic,omitzero"`
	BackColour   Colour  `json:"backcolor,omitzero"`
	ForeColour   Colour  `json:"forecolor"`
	Border       int     `json:"border,omitzero"`
	BorderSize   float64 `json:"bordersize"`
	BorderColour Colour  `json:"bordercolor,omitzero"`

	// An item takes these four from its menu.
	ScreenAlign int     `json:"screenalign"`
	FadeAmount  float64 `json:"fadeamount,omitzero"`
	FadeCycle   float64 `json:"fadecycle,omitzero"`
	FadeClamp   float64 `json:"fadeclamp"`

	Type       int     `json:"type,omitzero"`
	Text       string  `json:"text,omitzero"`
	TextAlign  int     `json:"textalign,omitzero"`
	TextAlignX float64 `json:"textalignx,omitzero"`
	TextAlignY float64 `json:"textaligny,omitzero"`
	TextScale  float64 `json:"textscale"`
	TextStyle  int     `json:"textstyle,omitzero"`

	Ownerdraw     string   `json:"ownerdraw,omitzero"`
	Align         int      `json:"align,omitzero"`
	Special       float64  `json:"special,omitzero"`
	Feeder        string   `json:"feeder,omitzero"`
	ElementType   int      `json:"elementtype,omitzero"`
	ElementWidth  float64  `json:"elementwidth,omitzero"`
	ElementHeight float64  `json:"elementheight,omitzero"`
	Columns       []Column `json:"columns,omitzero"`

	Visible  bool     `json:"-"`
	Flags    []string `json:"-"`
	Cvar     string   `json:"-"`
	CvarTest string   `json:"-"`
	ShowCvar []string `json:"-"`
	HideCvar []string `json:"-"`
}

// Menu is a window with items, which are drawn over it in order.
type Menu struct {
	Window
	Items []Window
}

// Names is what a layout may refer to. Cvars are in lower case, and the rest in upper case.
type Names struct{ Ownerdraws, Flags, Feeders, Cvars []string }

const folderName, defaultFile = "ui", "ui/hud.menu"

// Load reads the .menu files that lie directly in a shard's ui folder, by name. A file with an error
// gives no menus. A shard with no such file gets the built-in shard's hud.menu.
func Load(shard fs.FS, names Names) ([]Menu, problem.List) {
	folder := &document.Folder{FS: shard}
	known := map[string]string{}
	var layouts []string
	if shard != nil {
		for _, name := range folder.Files(folderName) {
			known[strings.ToLower(name)] = name
			if strings.Count(name, "/") == 1 && strings.EqualFold(path.Ext(name), ".menu") {
				layouts = append(layouts, name)
			}
		}
	}
	if layouts == nil {
		folder.FS, layouts = content.Default(), []string{defaultFile}
	}
	var menus []Menu
	for i, name := range layouts {
		if i == MenusMax {
			folder.At(name).Errorf("there are more than %d .menu files; merge some", MenusMax)
			break
		}
		r := &report{}
		s := scanner{report: r, folder: folder, files: known, macros: map[string][]token{}}
		s.scan(name)
		p := parser{report: r, tokens: s.tokens, names: names, room: MenusMax - len(menus)}
		if p.file(); !r.failed {
			menus = append(menus, p.menus...)
		}
		folder.Problems = append(folder.Problems, r.problems...)
	}
	return menus, folder.Problems
}

// warningsMax is how many warnings of one file are listed.
const warningsMax = 500

// report gathers the problems of one file. The first error is the last problem.
type report struct {
	problems problem.List
	failed   bool
}

func (r *report) fail(at token, format string, args ...any) {
	if !r.failed {
		r.problems = append(r.problems, problem.Problem{File: at.file, Line: at.line, Cause: fmt.Sprintf(format, args...)})
	}
	r.failed = true
}

func (r *report) mayWarn() bool { return !r.failed && len(r.problems) < warningsMax }

func (r *report) warn(at token, format string, args ...any) {
	if r.mayWarn() {
		r.problems = append(r.problems, problem.Problem{File: at.file, Line: at.line, Cause: fmt.Sprintf(format, args...), Warning: true})
	}
}
