package vm

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// directive is one conversion of string.format, which follows C's printf.
type directive struct {
	flags     string
	width     int
	precision int // -1 if absent
	verb      byte
}

func stringFormat(c *Call) {
	const directiveCost = 10
	out := textBuffer{vm: c.th.vm}
	for format, n := c.stringArg(1), 1; format != ""; {
		literal, rest, found := strings.Cut(format, "%")
		out.add(literal)
		if !found {
			break
		}
		if strings.HasPrefix(rest, "%") {
			out.add("%")
			format = rest[1:]
			continue
		}
		if n++; n > c.count {
			c.RaiseArg(n, "no value")
		}
		var d directive
		d, format = readDirective(c, rest)
		text := d.convert(c, n)
		c.Charge(directiveCost)
		out.add(text)
	}
	c.give(out.value())
}

func readDirective(c *Call, format string) (d directive, rest string) {
	const flags = "-+ #0"
	rest = strings.TrimLeft(format[:min(len(format), len(flags)+1)], flags)
	d.flags = format[:min(len(format), len(flags)+1)-len(rest)]
	if len(d.flags) > len(flags) {
		c.Raise("invalid format (repeated flags)")
	}
	rest = format[len(d.flags):]
	number := func() (n int) {
		for digits := 1; rest != "" && isDigit(rest[0]); digits++ {
			if digits > 2 {
				c.Raise("invalid format (width or precision too long)")
			}
			n, rest = 10*n+int(rest[0]-'0'), rest[1:]
		}
		return n
	}
	d.width, d.precision = number(), -1
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = number()
	}
	if rest == "" {
		c.Raise("invalid option '%%' to 'format'")
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func (d directive) has(flag byte) bool { return strings.IndexByte(d.flags, flag) >= 0 }

func (d directive) convert(c *Call, n int) string {
	switch d.verb {
	case 'c':
		return d.pad("", string([]byte{byte(c.intArg(n))}), false)
	case 's':
		s := c.toString(c.arg(n))
		if d.precision >= 0 {
			s = s[:min(len(s), d.precision)]
		}
		return d.pad("", s, false)
	case 'q':
		return quote(c, c.stringArg(n))
	case 'd', 'i':
		f := math.Trunc(c.numberArg(n))
		if !(-1<<63 <= f && f < 1<<63) {
			c.RaiseArg(n, "not a number in proper range")
		}
		return d.integer(d.sign(f < 0), uint64(math.Abs(f)), 10)
	case 'u', 'o', 'x', 'X':
		f := math.Trunc(c.numberArg(n))
		if !(0 <= f && f < 1<<64) {
			c.RaiseArg(n, "not a non-negative number in proper range")
		}
		return d.cased(d.unsigned(uint64(f)))
	case 'e', 'E', 'f', 'g', 'G', 'a', 'A':
		f := c.numberArg(n)
		_, exponent := math.Frexp(f)
		c.Charge(2 * max(exponent, -exponent)) // exact digits take a long multiplication
		return d.cased(d.float(f))
	}
	panic(c.th.errorf("invalid option '%%%s' to 'format'", []byte{d.verb}))
}

func (d directive) cased(text string) string {
	if d.verb != toLower(d.verb) {
		return strings.ToUpper(text)
	}
	return text
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

// pad fills the width, in bytes. Zeros, where they are allowed, go between prefix and body.
func (d directive) pad(prefix, body string, zeros bool) string {
	switch gap := max(d.width-len(prefix)-len(body), 0); {
	case d.has('-'):
		return prefix + body + strings.Repeat(" ", gap)
	case zeros && d.has('0'):
		return prefix + strings.Repeat("0", gap) + body
	default:
		return strings.Repeat(" ", gap) + prefix + body
	}
}

func (d directive) unsigned(n uint64) string {
	switch {
	case d.verb == 'u':
		return d.integer("", n, 10)
	case d.verb == 'o':
		return d.integer("", n, 8)
	case d.has('#') && n != 0:
		return d.integer("0x", n, 16)
	}
	return d.integer("", n, 16)
}

func (d directive) integer(prefix string, n uint64, base int) string {
	digits := strconv.FormatUint(n, base)
	if n == 0 && d.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(d.precision-len(digits), 0)) + digits
	if base == 8 && d.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return d.pad(prefix, digits, d.precision < 0)
}

func (d directive) float(f float64) string {
	sign, size, verb := d.sign(math.Signbit(f) && !math.IsNaN(f)), math.Abs(f), toLower(d.verb)
	if math.IsInf(f, 0) || math.IsNaN(f) {
		return d.pad(sign, formatNumber(size), false)
	}
	if verb == 'a' { // Go writes two digits of exponent, and C as few as it can
		text := strconv.FormatFloat(size, 'x', d.precision, 64)
		return d.pad(sign+"0x", strings.NewReplacer("p+0", "p+", "p-0", "p-").Replace(text[2:]), true)
	}
	precision := d.precision
	if precision < 0 {
		precision = 6
	}
	if verb == 'g' {
		precision = max(precision, 1)
	}
	if d.has('#') {
		return d.pad(sign, fmt.Sprintf("%#.*"+string(rune(verb)), precision, size), true)
	}
	return d.pad(sign, strconv.FormatFloat(size, verb, precision, 64), true)
}

// quote is %q: a literal that load reads back.
func quote(c *Call, s string) string {
	c.Charge(len(s) / 2)
	quoted := []byte{'"'}
	for i := range len(s) {
		switch char := s[i]; {
		case char == '"' || char == '\\' || char == '\n':
			quoted = append(quoted, '\\', char)
		case !isControl(char):
			quoted = append(quoted, char)
		case i+1 < len(s) && isDigit(s[i+1]):
			quoted = append(quoted, '\\', '0'+char/100, '0'+char/10%10, '0'+char%10)
		default:
			quoted = strconv.AppendInt(append(quoted, '\\'), int64(char), 10)
		}
	}
	return string(append(quoted, '"'))
}
