// Package layout describes gumps: the elements that they are made of, whether a script builds them
// or a file lists them, and the XML files of templates/gumps.
package layout

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/internal/suggest"
)

// The limits of a gump.
const (
	ElementsMax = 2000
	// EntryLengthMax is the most characters that a client sends for a text entry.
	EntryLengthMax = 239
)

// Kind is the name of an element, in XML and as a method of the Lua builder.
type Kind string

// The kinds.
const (
	Window       Kind = "gump" // the whole gump's position and manners
	Background   Kind = "background"
	ImageTiled   Kind = "image_tiled"
	AlphaRegion  Kind = "alpha_region"
	Image        Kind = "image"
	Item         Kind = "item"
	Text         Kind = "text"
	LabelCropped Kind = "label_cropped"
	HTML         Kind = "html"
	Button       Kind = "button"
	Checkbox     Kind = "checkbox"
	Radio        Kind = "radio"
	TextEntry    Kind = "text_entry"
	Tooltip      Kind = "tooltip"
	ItemProperty Kind = "item_property"
	Page         Kind = "page"  // what follows is on the page of that number; 0 shows on all
	Group        Kind = "group" // the radios that follow exclude each other
	Slot         Kind = "slot"  // a script adds elements here
	// EndPage and EndGroup stand for the closing tags.
	EndPage  Kind = "/page"
	EndGroup Kind = "/group"
)

// Element is one part of a gump. Each field is the attribute of that name, and counts only for the
// kinds that have it. A button turns to Page if that is set, and otherwise replies with ID.
type Element struct {
	Kind                                  Kind
	X, Y, Width, Height                   int
	Gump, Item, Hue, Color                int
	Up, Down, Off, On                     int
	ID, Page, Switch, Entry, MaxLength    int
	Cliloc, Serial, TypeID, Message       int
	Text, Args, OnClick, Open, Bind, Name string
	Background, Scrollbar, Checked        bool
	NoClose, NoMove, NoDispose, NoResize  bool
}

// Attribute is a name and a value, as written.
type Attribute struct{ Name, Value string }

type form struct{ required, optional []string }

func formOf(required, optional string) form {
	return form{strings.Fields(required), strings.Fields(optional)}
}

var forms = map[Kind]form{
	Window:       formOf("", "x y type_id closable movable disposable resizable"),
	Background:   formOf("gump width height", "x y"),
	ImageTiled:   formOf("gump width height", "x y"),
	AlphaRegion:  formOf("width height", "x y"),
	Image:        formOf("gump", "x y hue"),
	Item:         formOf("item", "x y hue"),
	Text:         formOf("", "x y hue text message"),
	LabelCropped: formOf("width height", "x y hue text message"),
	HTML:         formOf("width height", "x y text message cliloc args color background scrollbar"),
	Button:       formOf("up down", "x y on_click id page open"),
	Checkbox:     formOf("switch", "x y off on checked bind"),
	Radio:        formOf("switch", "x y off on checked bind"),
	TextEntry:    formOf("entry width height", "x y hue text max_length bind"),
	Tooltip:      formOf("cliloc", "args"),
	ItemProperty: formOf("serial", ""),
	Page:         {},
	Group:        {},
	Slot:         formOf("name", "x y"),
}

// Attributes lists the attributes that a kind must have, and those that it may.
func (k Kind) Attributes() (required, optional []string) { return forms[k].required, forms[k].optional }

func (k Kind) check() error {
	if _, known := forms[k]; known {
		return nil
	}
	var names []string
	for _, kind := range slices.Sorted(maps.Keys(forms)) {
		names = append(names, string(kind))
	}
	return fmt.Errorf("there is no element %.40q%s", k, suggest.Hint(string(k), names))
}

// Make builds an element, or says what is wrong with it.
func Make(kind Kind, attributes []Attribute) (Element, error) {
	return build(kind, attributes, func(string) bool { return false })
}

// build is Make, but passes over the values that are not known yet.
func build(kind Kind, attributes []Attribute, unknown func(value string) bool) (Element, error) {
	e, form := Element{Kind: kind}, forms[kind]
	if err := kind.check(); err != nil {
		return e, err
	}
	switch kind {
	case Checkbox:
		e.Off, e.On = 210, 211
	case Radio:
		e.Off, e.On = 208, 209
	}
	for _, a := range attributes {
		if !slices.Contains(form.required, a.Name) && !slices.Contains(form.optional, a.Name) {
			return e, fmt.Errorf("%s has no attribute %.40q%s", kind, a.Name, suggest.Hint(a.Name, slices.Concat(form.required, form.optional)))
		}
		if unknown(a.Value) {
			continue
		}
		if wanted := setters[a.Name](&e, a.Value); wanted != "" {
			return e, fmt.Errorf("%s: %s must be %s, not %.40q", kind, a.Name, wanted, a.Value)
		}
	}
	return e, checkPresence(kind, attributes)
}

func checkPresence(kind Kind, attributes []Attribute) error {
	given := func(names ...string) (count int) {
		for _, a := range attributes {
			if slices.Contains(names, a.Name) {
				count++
			}
		}
		return count
	}
	for _, name := range forms[kind].required {
		if given(name) == 0 {
			return fmt.Errorf("%s needs the attribute %s", kind, name)
		}
	}
	switch {
	case kind == Button && (given("on_click", "id", "page", "open") == 0 || given("on_click", "page", "open") > 1 || given("id", "page") > 1):
		return fmt.Errorf("%s needs one of on_click, id, page and open; only id may go with on_click or open", kind)
	case kind == HTML && given("text", "cliloc") > 1:
		return fmt.Errorf("%s takes text or cliloc, not both", kind)
	case given("message") > 0 && given("text", "cliloc") > 0:
		return fmt.Errorf("%s takes a message or a text of its own, not both", kind)
	}
	return nil
}

// A setter stores a value, or says what it should have been.
type setter func(e *Element, value string) (wanted string)

func whole(low, high int, field func(*Element) *int) setter {
	wanted := fmt.Sprintf("a whole number from %d to %d", low, high)
	return func(e *Element, value string) string {
		n, ok := document.ParseInt(strings.TrimSpace(value))
		if !ok || n < low || n > high {
			return wanted
		}
		*field(e) = n
		return ""
	}
}

func word(field func(*Element) *int) setter { return whole(0, math.MaxUint16, field) }

// flag sets the field when the value is when.
func flag(when bool, field func(*Element) *bool) setter {
	return func(e *Element, value string) string {
		b, err := strconv.ParseBool(strings.TrimSpace(value))
		if err != nil {
			return "true or false"
		}
		*field(e) = b == when
		return ""
	}
}

func name(field func(*Element) *string) setter {
	return func(e *Element, value string) string {
		if *field(e) = strings.TrimSpace(value); *field(e) == "" {
			return "a name"
		}
		return ""
	}
}

var setters = map[string]setter{
	"x":          whole(math.MinInt16, math.MaxInt16, func(e *Element) *int { return &e.X }),
	"y":          whole(math.MinInt16, math.MaxInt16, func(e *Element) *int { return &e.Y }),
	"width":      word(func(e *Element) *int { return &e.Width }),
	"height":     word(func(e *Element) *int { return &e.Height }),
	"gump":       word(func(e *Element) *int { return &e.Gump }),
	"item":       word(func(e *Element) *int { return &e.Item }),
	"hue":        word(func(e *Element) *int { return &e.Hue }),
	"up":         word(func(e *Element) *int { return &e.Up }),
	"down":       word(func(e *Element) *int { return &e.Down }),
	"off":        word(func(e *Element) *int { return &e.Off }),
	"on":         word(func(e *Element) *int { return &e.On }),
	"entry":      word(func(e *Element) *int { return &e.Entry }),
	"color":      whole(0, 0xFFFFFF, func(e *Element) *int { return &e.Color }),
	"id":         whole(0, math.MaxInt32, func(e *Element) *int { return &e.ID }),
	"switch":     whole(0, math.MaxInt32, func(e *Element) *int { return &e.Switch }),
	"page":       whole(1, ElementsMax, func(e *Element) *int { return &e.Page }),
	"max_length": whole(1, EntryLengthMax, func(e *Element) *int { return &e.MaxLength }),
	"cliloc":     whole(1, math.MaxInt32, func(e *Element) *int { return &e.Cliloc }),
	"message":    whole(1, math.MaxInt32, func(e *Element) *int { return &e.Message }),
	"serial":     whole(1, math.MaxInt32, func(e *Element) *int { return &e.Serial }),
	"type_id":    whole(1, math.MaxInt32, func(e *Element) *int { return &e.TypeID }),
	"background": flag(true, func(e *Element) *bool { return &e.Background }),
	"scrollbar":  flag(true, func(e *Element) *bool { return &e.Scrollbar }),
	"checked":    flag(true, func(e *Element) *bool { return &e.Checked }),
	"closable":   flag(false, func(e *Element) *bool { return &e.NoClose }),
	"movable":    flag(false, func(e *Element) *bool { return &e.NoMove }),
	"disposable": flag(false, func(e *Element) *bool { return &e.NoDispose }),
	"resizable":  flag(false, func(e *Element) *bool { return &e.NoResize }),
	"on_click":   name(func(e *Element) *string { return &e.OnClick }),
	"open":       name(func(e *Element) *string { return &e.Open }),
	"bind":       name(func(e *Element) *string { return &e.Bind }),
	"name":       name(func(e *Element) *string { return &e.Name }),
	"text":       func(e *Element, value string) string { e.Text = value; return "" },
	"args":       func(e *Element, value string) string { e.Args = value; return "" },
}

// Inputs finds the switches and the text entries that share a number, which a reply could not tell apart.
type Inputs map[Attribute]bool

// Add notes an element, and fails if its number is taken.
func (seen Inputs) Add(e Element) error {
	var number Attribute
	switch e.Kind {
	case Checkbox, Radio:
		number = Attribute{"switch", strconv.Itoa(e.Switch)}
	case TextEntry:
		number = Attribute{"entry", strconv.Itoa(e.Entry)}
	default:
		return nil
	}
	if seen[number] {
		return fmt.Errorf("%s %s is used twice; give each its own number", number.Name, number.Value)
	}
	seen[number] = true
	return nil
}
