// Package dice parses and rolls dice notation: whole numbers and NdM joined by + - * / and
// brackets, where 4d6k3 keeps the highest three of four dice. Whatever parses can be rolled:
// overflow and division by zero are refused beforehand.
package dice

import (
	"slices"
	"strconv"

	"moonstone/engine/random"
)

// The limits past which Parse refuses an expression.
const (
	MaxLength  = 256       // bytes of notation
	MaxNesting = 16        // brackets and signs inside one another
	MaxDice    = 1000      // dice thrown by one roll
	MaxValue   = 1<<31 - 1 // size of any result, the intermediate ones included
)

// Expr is a parsed, immutable expression. The zero Expr always rolls 0.
type Expr struct {
	operation *operation // nil for a constant
	low, high int
	cost      int
}

// operation is a throw of dice when its operator is 'd', and otherwise arithmetic on two operands.
type operation struct {
	operator           byte
	left, right        Expr
	count, sides, keep int
}

// Constant is the expression that always rolls n.
func Constant(n int) Expr { return Expr{low: n, high: n} }

// Min is the lowest possible result.
func (e Expr) Min() int { return e.low }

// Max is the highest possible result.
func (e Expr) Max() int { return e.high }

// Cost is the number of dice that one roll throws.
func (e Expr) Cost() int { return e.cost }

// Roll draws one result. Division drops the fraction.
func (e Expr) Roll(stream *random.Stream) int {
	switch op := e.operation; {
	case op == nil:
		return e.low
	case op.operator == 'd':
		return op.throw(stream)
	default:
		return apply(op.operator, op.left.Roll(stream), op.right.Roll(stream))
	}
}

// String is notation that parses to the same expression.
func (e Expr) String() string {
	switch op := e.operation; {
	case op == nil:
		return strconv.Itoa(e.low)
	case op.operator != 'd':
		return "(" + op.left.String() + string(op.operator) + op.right.String() + ")"
	case op.keep < op.count:
		return strconv.Itoa(op.count) + "d" + strconv.Itoa(op.sides) + "k" + strconv.Itoa(op.keep)
	default:
		return strconv.Itoa(op.count) + "d" + strconv.Itoa(op.sides)
	}
}

func (op *operation) throw(stream *random.Stream) (total int) {
	if op.keep == op.count {
		for range op.count {
			total += stream.Between(1, op.sides)
		}
		return total
	}
	faces := make([]int, 0, 16)
	for range op.count {
		faces = append(faces, stream.Between(1, op.sides))
	}
	slices.Sort(faces)
	for _, face := range faces[op.count-op.keep:] {
		total += face
	}
	return total
}

func apply(operator byte, a, b int) int {
	switch operator {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	default:
		return a / b
	}
}
