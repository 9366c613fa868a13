package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

var errOverflow = fmt.Errorf("a result could pass %d", MaxValue)

// Parse reads dice notation such as "2d6 + 3". The letters may be of either case, and "d6" is "1d6".
func Parse(notation string) (Expr, error) {
	if len(notation) > MaxLength {
		return Expr{}, fmt.Errorf("bad dice: longer than %d characters", MaxLength)
	}
	p := parser{rest: strings.ToLower(notation)}
	expr := p.sum(0)
	if strings.TrimSpace(p.rest) != "" {
		p.expected("+, -, * or /")
	}
	if p.err != nil {
		return Expr{}, fmt.Errorf("bad dice %q: %w", notation, p.err)
	}
	return expr, nil
}

// parser descends recursively. Its first error drops the rest of the input, which unwinds it.
type parser struct {
	rest string
	err  error
}

func (p *parser) fail(err error) Expr {
	if p.err == nil {
		p.rest, p.err = "", err
	}
	return Expr{}
}

func (p *parser) expected(what string) {
	where := "the end"
	if rest := strings.TrimSpace(p.rest); rest != "" {
		where = strconv.Quote(rest)
	}
	p.fail(fmt.Errorf("expected %s at %s", what, where))
}

// take consumes the next symbol if it is one of these, and otherwise gives 0.
func (p *parser) take(symbols string) byte {
	p.rest = strings.TrimSpace(p.rest)
	if p.rest == "" || strings.IndexByte(symbols, p.rest[0]) < 0 {
		return 0
	}
	symbol := p.rest[0]
	p.rest = p.rest[1:]
	return symbol
}

func (p *parser) sum(depth int) Expr {
	return p.chain("+-", func() Expr {
		return p.chain("*/", func() Expr { return p.factor(depth) })
	})
}

func (p *parser) chain(operators string, operand func() Expr) Expr {
	left := operand()
	for operator := p.take(operators); operator != 0; operator = p.take(operators) {
		left = p.combine(operator, left, operand())
	}
	return left
}

func (p *parser) factor(depth int) Expr {
	if depth > MaxNesting {
		return p.fail(fmt.Errorf("nested more than %d deep", MaxNesting))
	}
	switch symbol := p.take("(+-d"); symbol {
	case '(':
		inner := p.sum(depth + 1)
		if p.take(")") == 0 {
			p.expected(")")
		}
		return inner
	case '+', '-':
		return p.combine(symbol, Expr{}, p.factor(depth+1))
	case 'd':
		return p.dice(1)
	}
	n := p.number()
	if p.take("d") != 0 {
		return p.dice(n)
	}
	return Constant(n)
}

func (p *parser) number() int {
	p.rest = strings.TrimSpace(p.rest)
	rest := strings.TrimLeft(p.rest, "0123456789")
	if len(rest) == len(p.rest) {
		p.expected("a number")
		return 0
	}
	n, err := strconv.ParseInt(p.rest[:len(p.rest)-len(rest)], 10, 32)
	p.rest = rest
	if err != nil {
		p.fail(errOverflow)
	}
	return int(n)
}

func (p *parser) dice(count int) Expr {
	sides, keep := p.number(), count
	if p.take("k") != 0 {
		keep = p.number()
	}
	switch {
	case count < 1 || sides < 1:
		return p.fail(errors.New("a throw needs at least one die with at least one side"))
	case keep < 1 || keep > count:
		return p.fail(fmt.Errorf("cannot keep %d of %d dice", keep, count))
	}
	throw := &operation{operator: 'd', count: count, sides: sides, keep: keep}
	return p.limited(Expr{operation: throw, low: keep, high: keep * sides, cost: count})
}

// combine finds the bounds of the result among those of its operands: every operator is
// monotonic in each operand, as long as a divisor keeps its sign.
func (p *parser) combine(operator byte, left, right Expr) Expr {
	if operator == '/' && right.low <= 0 && right.high >= 0 {
		return p.fail(errors.New("it could divide by zero"))
	}
	a, b := apply(operator, left.low, right.low), apply(operator, left.low, right.high)
	c, d := apply(operator, left.high, right.low), apply(operator, left.high, right.high)
	result := Expr{low: min(a, b, c, d), high: max(a, b, c, d), cost: left.cost + right.cost}
	if result.cost > 0 {
		result.operation = &operation{operator: operator, left: left, right: right}
	}
	return p.limited(result)
}

func (p *parser) limited(e Expr) Expr {
	switch {
	case e.cost > MaxDice:
		return p.fail(fmt.Errorf("more than %d dice", MaxDice))
	case e.low < -MaxValue || e.high > MaxValue:
		return p.fail(errOverflow)
	}
	return e
}
