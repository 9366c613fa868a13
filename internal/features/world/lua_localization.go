package world

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"moonstone/content/template"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// filledMax is the most bytes of a message with its holes filled.
const filledMax = 1 << 16

func (h *host) localizationModule() script.Module {
	id := script.Integer("id")
	return script.Module{Name: "localization", Help: "The shard's numbered texts, from [data/messages](templates.md#messages).", Functions: []script.Function{
		script.Repeatable("get", script.Params(id, script.Rest), "string", "The text, with {0}, {1} and so on replaced by the further arguments, also as {0,6} or {0:x}. An unknown id is an error.", h.fillMessage),
		script.Repeatable("text", script.Params(id), "string?", "The text as it is written.", func(c script.Call) vm.Value {
			if message, known := h.Kinds.Catalog().Messages.Texts[c.Int(0)]; known {
				return vm.String(message)
			}
			return vm.Nil
		}),
		script.Repeatable("words", script.Params(script.Text("text")), "string",
			"The text with no letter case, in any alphabet, and with single spaces for its punctuation: for comparing what is said with a name.",
			func(c script.Call) vm.Value {
				c.Charge(len(c.Text(0)))
				return vm.String(wordsOf(c.Text(0)))
			}),
		script.Repeatable("language", nil, "string", "The language of the texts, such as eng.", func(script.Call) vm.Value { return vm.String(h.Kinds.Catalog().Messages.Language) }),
	}}
}

func wordsOf(text string) string {
	separates := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || r <= unicode.MaxASCII && unicode.IsSymbol(r)
	}
	return strings.Join(strings.FieldsFunc(norm.NFC.String(cases.Fold().String(text)), separates), " ")
}

func (h *host) fillMessage(c script.Call) vm.Value {
	id := c.Int(0)
	message, known := h.Kinds.Catalog().Messages.Texts[id]
	if !known {
		c.RaiseArg(1, "id: there is no message %d in %s", id, template.MessagesFile)
	}
	size := len(message)
	c.Charge(size)
	filled := template.FormatHoles(message, func(n int, format string) string {
		if n+2 > c.NumArgs() {
			c.Raise("message %d has the hole {%d}, for which no argument is given", id, n)
		}
		filling, formatted := formatNumber(c.Arg(n+2), format)
		if !formatted {
			filling = c.ToString(c.Arg(n + 2))
		}
		if size += len(filling); size > filledMax {
			c.Raise("message %d would be longer than %d bytes", id, filledMax)
		}
		c.Charge(len(filling) / script.BytesPerInstruction)
		return filling
	})
	c.Charge(len(filled) / script.BytesPerInstruction) // for the padding
	return vm.String(filled)
}
