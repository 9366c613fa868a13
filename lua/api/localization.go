package api

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"moonstone/content/template"
	"moonstone/lua/vm"
)

// filledMax is the most bytes of a message with its holes filled.
const filledMax = 1 << 16

var messageHole = regexp.MustCompile(`\{\{|\}\}|\{\d{1,3}\}`)

func (h *Host) localizationModule() module {
	id := integer("id")
	return module{name: "localization", help: "The shard's numbered texts, from " + template.MessagesFile + ".", functions: []function{
		{"get", params(id, rest), "string", "The text, with {0}, {1} and so on replaced by the further arguments. An unknown id is an error.", h.fillMessage},
		{"text", params(id), "string?", "The text as it is written.", func(c *call) vm.Value {
			if message, known := h.Kinds.Catalog().Messages.Texts[c.int(0)]; known {
				return vm.String(message)
			}
			return vm.Nil
		}},
		{"words", params(text("text")), "string",
			"The text with no letter case, in any alphabet, and with single spaces for its punctuation: for comparing what is said with a name.",
			func(c *call) vm.Value {
				c.Charge(len(c.text(0)))
				return vm.String(wordsOf(c.text(0)))
			}},
		{"language", nil, "string", "The language of the texts, such as eng.", func(*call) vm.Value { return vm.String(h.Kinds.Catalog().Messages.Language) }},
	}}
}

func wordsOf(text string) string {
	separates := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || r <= unicode.MaxASCII && unicode.IsSymbol(r)
	}
	return strings.Join(strings.FieldsFunc(norm.NFC.String(cases.Fold().String(text)), separates), " ")
}

func (h *Host) fillMessage(c *call) vm.Value {
	id, raw := c.int(0), c.Call // a __tostring may call the API, which reuses c
	message, known := h.Kinds.Catalog().Messages.Texts[id]
	if !known {
		raw.RaiseArg(1, "id: there is no message %d in %s", id, template.MessagesFile)
	}
	size := len(message)
	raw.Charge(size)
	return vm.String(messageHole.ReplaceAllStringFunc(message, func(hole string) string {
		n, err := strconv.Atoi(hole[1 : len(hole)-1])
		if err != nil { // a doubled brace
			return hole[:1]
		}
		if n+2 > raw.NumArgs() {
			raw.Raise("message %d has the hole %s, for which no argument is given", id, hole)
		}
		filling := raw.ToString(raw.Arg(n + 2))
		if size += len(filling); size > filledMax {
			raw.Raise("message %d would be longer than %d bytes", id, filledMax)
		}
		raw.Charge(len(filling) / bytesPerInstruction)
		return filling
	}))
}
