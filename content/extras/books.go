package extras

import (
	"io/fs"
	"maps"
	"math"
	"path"
	"strings"
	"unicode/utf8"

	"moonstone/content/dice"
	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/internal/suggest"
)

// The limits of a book, in characters and in pages.
const (
	HeadingMax = 128
	ContentMax = 16384
	PagesMax   = 255
)

// ScrollID is the item template of the texts that are shown as a parchment.
const ScrollID = "readable_scroll"

// Text is what a book says.
type Text struct{ Title, Author, Content string }

// Book is a file of templates/books, in the shard's language.
type Book struct {
	template.Header
	Text
	// Variables must each be given a value.
	Variables []string
	Item      string
	// Graphic, unless 0, replaces the Item's.
	Graphic     int
	Writable    bool
	Pages       int
	Attachments []Attachment
}

// Attachment is an item that comes with a scroll.
type Attachment struct {
	Item   string
	Amount dice.Expr
	Hue    template.Optional[int]
	Newbie bool
}

// LoadBooks reads the books, by id.
func LoadBooks(shard fs.FS, catalog *template.Catalog) (map[string]*Book, problem.List) {
	books := map[string]*Book{}
	if shard == nil {
		return books, nil
	}
	folder := document.Folder{FS: shard}
	for _, file := range folder.Files("templates/books") {
		id, isTOML := strings.CutSuffix(path.Base(file), ".toml")
		switch {
		case !isTOML:
		case books[id] != nil:
			folder.At(file).Errorf("the book %q is already declared in %s; rename one file", id, books[id].File)
		default:
			books[id] = decodeBook(folder.TOML(file), catalog)
			books[id].Header = template.Header{ID: id, File: file, Line: 1}
		}
	}
	return books, folder.Problems.Sorted()
}

func decodeBook(top *document.Value, catalog *template.Catalog) *Book {
	const attachmentsMax = 32
	b := &Book{Item: ScrollID, Pages: 20}
	if v := top.Get("variables"); v != nil {
		b.Variables = document.ListOf(document.Text(1, 64))(v)
	}
	fields := b.textFields(&b.Text)
	maps.Copy(fields, document.Fields{
		"variables": document.Ignore, "translations": document.Ignore,
		"item_template": document.Into(&b.Item, itemOf(catalog)),
		"item_id":       document.Into(&b.Graphic, document.Int(1, math.MaxUint16)),
		"writable":      document.Into(&b.Writable, document.Bool),
		"pages":         document.Into(&b.Pages, document.Int(1, PagesMax)),
		"attachments":   document.Into(&b.Attachments, document.ListOf(attachmentOf(catalog))),
	})
	top.Decode(fields)
	if !b.Writable {
		require(top, "title", "content")
	}
	switch isScroll := b.Item == ScrollID; {
	case len(b.Attachments) > attachmentsMax:
		top.Get("attachments").Errorf("a scroll has at most %d attachments", attachmentsMax)
	case len(b.Attachments) > 0 && !isScroll:
		top.Get("attachments").Errorf("only a %s has attachments", ScrollID)
	case b.Writable && isScroll:
		top.Get("writable").Errorf(`a scroll cannot be written in; set item_template = "readable_book"`)
	case top.Get("item_template") == nil && catalog.Item(ScrollID) == nil && !catalog.Faulty:
		top.Errorf("there is no item template %q; declare it, or set item_template", ScrollID)
	}
	if translations := top.Get("translations"); translations != nil {
		for _, translation := range translations.Members() {
			text := b.Text
			if translation.Decode(b.textFields(&text)); translation.Key == catalog.Messages.Language {
				b.Text = text
			}
		}
	}
	return b
}

func (b *Book) textFields(into *Text) document.Fields {
	text := func(most int) document.Decoder[string] {
		return func(v *document.Value) string {
			if v.Kind != document.String || utf8.RuneCountInString(v.Text) > most {
				v.Errorf("%s must be a text of at most %d characters", v.Key, most)
			} else {
				checkVariables(v, b.Variables)
			}
			return v.Text
		}
	}
	return document.Fields{
		"title": document.Into(&into.Title, text(HeadingMax)), "author": document.Into(&into.Author, text(HeadingMax)),
		"content": document.Into(&into.Content, text(ContentMax)),
	}
}

func itemOf(catalog *template.Catalog) document.Decoder[string] {
	return func(v *document.Value) string {
		if id := document.Text(1, 128)(v); !v.Failed && !catalog.Faulty && catalog.Item(id) == nil {
			var ids []string
			for _, item := range catalog.Items {
				ids = append(ids, item.ID)
			}
			v.Errorf("there is no item template %q%s", id, suggest.Hint(id, ids))
		}
		return v.Text
	}
}

func attachmentOf(catalog *template.Catalog) document.Decoder[Attachment] {
	return func(table *document.Value) Attachment {
		a := Attachment{Amount: dice.Constant(1)}
		table.Decode(document.Fields{
			"item_template": document.Into(&a.Item, itemOf(catalog)),
			"newbie":        document.Into(&a.Newbie, document.Bool),
			"hue":           func(v *document.Value) { a.Hue = template.Some(document.Int(0, math.MaxUint16)(v)) },
			"amount": func(v *document.Value) {
				amount, err := dice.Parse(v.Text)
				if a.Amount = amount; err != nil || amount.Min() < 1 || amount.Max() > template.MaxAmount {
					v.Errorf(`amount must be a number or dice such as "2d6", from 1 to %d`, template.MaxAmount)
				}
			},
		})
		table.Require("item_template")
		return a
	}
}
