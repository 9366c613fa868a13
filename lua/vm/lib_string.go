package vm

import (
	"slices"
	"strings"
)

func (vm *VM) openString() {
	module := vm.openModule("string", library{
		{"len", func(c *Call) { c.give(packInt(len(c.stringArg(1)))) }},
		{"sub", func(c *Call) { c.give(vm.substring(slice(c.stringArg(1), c.intArg(2), c.intArgOr(3, -1)))) }},
		{"upper", rewriteBytes(eachByte(toUpper))}, {"lower", rewriteBytes(eachByte(toLower))},
		{"reverse", rewriteBytes(slices.Reverse[[]byte])},
		{"byte", stringByte}, {"char", stringChar}, {"rep", stringRep}, {"format", stringFormat},
		{"find", stringFind}, {"match", stringMatch}, {"gmatch", stringGmatch}, {"gsub", stringGsub},
	})
	vm.stringMeta = vm.NewTable(0, 1)
	vm.stringMeta.setField("__index", module.pack())
}

// fromEnd turns a position that may count back from the end into one that counts from 1.
func fromEnd(position, length int) int {
	if position < 0 {
		return max(length+position+1, 0)
	}
	return position
}

func slice(s string, first, last int) string {
	first, last = max(fromEnd(first, len(s)), 1), min(fromEnd(last, len(s)), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func rewriteBytes(rewrite func([]byte)) Function {
	return func(c *Call) {
		s := c.stringArg(1)
		c.th.vm.reserveString(len(s))
		c.Charge(len(s) / charsPerUnit)
		chars := []byte(s)
		rewrite(chars)
		c.give(packBytes(chars))
	}
}

func eachByte(convert func(byte) byte) func([]byte) {
	return func(chars []byte) {
		for i, char := range chars {
			chars[i] = convert(char)
		}
	}
}

func stringByte(c *Call) {
	s := c.stringArg(1)
	first := fromEnd(c.intArgOr(2, 1), len(s))
	s = slice(s, first, c.intArgOr(3, first))
	c.Charge(len(s) / slotsPerUnit)
	c.th.ensure(len(s))
	for i := range len(s) {
		c.give(packInt(int(s[i])))
	}
}

func stringChar(c *Call) {
	c.th.vm.reserveString(c.count)
	c.Charge(c.count / 2)
	chars := make([]byte, c.count)
	for i := range chars {
		code := c.intArg(i + 1)
		if code < 0 || code > 255 {
			c.RaiseArg(i+1, "value out of range")
		}
		chars[i] = byte(code)
	}
	c.give(packBytes(chars))
}

func stringRep(c *Call) {
	s, count, separator := c.stringArg(1), c.intArg(2), c.stringArgOr(3, "")
	if count <= 0 || len(s)+len(separator) == 0 {
		c.give(packString(""))
		return
	}
	count = min(count, c.th.vm.limits.StringLength+2) // still too long, but cannot overflow
	c.th.vm.reserveString(count*(len(s)+len(separator)) - len(separator))
	if count > 1 {
		s = strings.Repeat(s+separator, count)
		s = s[:len(s)-len(separator)]
	}
	c.give(packString(s))
}

// init takes the subject and the pattern from the first two arguments, less any anchor.
func (m *matcher) init(c *Call) (anchored bool) {
	m.th, m.subject = c.th, c.stringArg(1)
	m.pattern, anchored = strings.CutPrefix(c.stringArg(2), "^")
	return anchored
}

// startArg is the offset at which find and match begin.
func startArg(c *Call, subject string) int {
	return max(fromEnd(c.intArgOr(3, 1), len(subject)), 1) - 1
}

func stringFind(c *Call) {
	var m matcher
	anchored := m.init(c)
	from, whole := startArg(c, m.subject), c.stringArg(2)
	c.Charge(len(whole) / charsPerUnit)
	var start, end int
	if c.arg(4).Truthy() || !strings.ContainsAny(whole, "^$*+?.([%-") {
		start = c.th.vm.findPlain(m.subject, whole, from)
		end = start + len(whole)
	} else {
		start, end = m.search(from, anchored)
	}
	if start == noMatch {
		c.give(packedNil)
		return
	}
	c.give(packInt(start+1), packInt(end))
	m.pushCaptures(0, start, end)
}

// findPlain is strings.Index in steps, so that it is charged for as far as it reads, even where
// many places nearly match.
func (vm *VM) findPlain(subject, text string, from int) int {
	const window = 256
	for at := from; at+len(text) <= len(subject); at += window {
		part := subject[at:min(at+window+len(text), len(subject))]
		vm.charge(len(part) / (4 * charsPerUnit))
		if found := strings.Index(part, text); found >= 0 {
			return at + found
		}
	}
	return noMatch
}

func stringMatch(c *Call) {
	var m matcher
	anchored := m.init(c)
	if start, end := m.search(startArg(c, m.subject), anchored); start == noMatch {
		c.give(packedNil)
	} else {
		m.pushCaptures(1, start, end)
	}
}

func stringGmatch(c *Call) {
	subject, pattern, from := c.stringArg(1), c.stringArg(2), 0
	c.give(c.th.vm.newHolder("gmatch", c.arg(1), c.arg(2), func(c *Call) {
		m := matcher{th: c.th, subject: subject, pattern: pattern}
		if start, end := m.search(from, false); start != noMatch {
			from = max(end, start+1)
			m.pushCaptures(1, start, end)
		}
	}))
}

func stringGsub(c *Call) {
	var m matcher
	anchored := m.init(c)
	replacement, most := c.arg(3), c.intArgOr(4, -1)
	if kind := replacement.Kind(); !isText(replacement) && kind != KindTable && kind != KindFunction {
		c.RaiseArg(3, "string/function/table expected")
	}
	out := textBuffer{vm: c.th.vm}
	count, copied := 0, 0
	for from := 0; most < 0 || count < most; {
		start, end := m.search(from, anchored)
		if start == noMatch {
			break
		}
		out.add(m.subject[copied:start])
		m.substitute(&out, replacement, start, end)
		count, copied, from = count+1, end, max(end, start+1)
		if anchored {
			break
		}
	}
	out.add(m.subject[copied:])
	c.give(out.value(), packInt(count))
}

func (m *matcher) substitute(out *textBuffer, replacement packed, start, end int) {
	th := m.th
	if template, ok := th.vm.toText(replacement); ok {
		m.expand(out, template, start, end)
		return
	}
	var value packed
	if slot := th.top; replacement.isFunction() {
		th.push(replacement)
		m.pushCaptures(1, start, end)
		th.call(slot, 1)
		value, th.top = th.stack[slot], slot
	} else {
		value = th.index(replacement, m.capture(0, start, end), unknownOrigin)
	}
	text, ok := th.vm.toText(value)
	if !value.Truthy() {
		text = m.subject[start:end]
	} else if !ok {
		th.raise("invalid replacement value (a %s)", value.Kind())
	}
	out.add(text)
}

// expand writes a replacement string, in which %0 to %9 stand for captures.
func (m *matcher) expand(out *textBuffer, template string, start, end int) {
	for {
		literal, rest, escaped := strings.Cut(template, "%")
		if out.add(literal); !escaped {
			return
		}
		switch {
		case rest == "" || rest[0] != '%' && !isDigit(rest[0]):
			m.th.raise("invalid use of '%%' in replacement string")
		case rest[0] == '%':
			out.add("%")
		case rest[0] == '0':
			out.add(m.subject[start:end])
		default:
			out.add(m.capture(int(rest[0]-'1'), start, end).String())
		}
		template = rest[1:]
	}
}
