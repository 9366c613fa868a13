package dice

import (
	"math"
	"strings"
	"testing"

	"moonstone/engine/random"
)

func TestRollsReachTheirBoundsAndTheirMean(t *testing.T) {
	for _, c := range []struct {
		notation        string
		low, high, cost int
		mean            float64
	}{
		{"7", 7, 7, 0, 7},
		{"96-120", -24, -24, 0, -24},
		{"2+3*4-10/3", 11, 11, 0, 11},
		{"8-2-1", 5, 5, 0, 5},
		{" D6 ", 1, 6, 1, 3.5},
		{"2d6 + 3", 5, 15, 2, 10},
		{"4d6k3", 3, 18, 4, 12.2446},
		{"1d4-1d4", -3, 3, 2, 0},
		{"-(1d2+1)*1d2", -6, -2, 2, -3.75},
		{"12/1d3", 4, 12, 1, 22.0 / 3},
	} {
		expr, err := Parse(c.notation)
		if err != nil || expr.Min() != c.low || expr.Max() != c.high || expr.Cost() != c.cost {
			t.Errorf("%s: %d to %d at cost %d, error %v", c.notation, expr.Min(), expr.Max(), expr.Cost(), err)
		}
		const rolls = 20000
		stream, low, high, sum := random.New(1, 1), math.MaxInt, math.MinInt, 0
		for range rolls {
			n := expr.Roll(&stream)
			low, high, sum = min(low, n), max(high, n), sum+n
		}
		if mean := float64(sum) / rolls; low != c.low || high != c.high || math.Abs(mean-c.mean) > 0.1 {
			t.Errorf("%s rolled %d to %d, with mean %g", c.notation, low, high, mean)
		}
	}
}

func TestBadNotationIsRefusedWithItsCause(t *testing.T) {
	for notation, cause := range map[string]string{
		"": "expected a number", "2d": "expected a number", "1d6 2": `at "2"`, "(1": "expected )", "1.5": `at ".5"`,
		"0d6": "at least one die", "2d6k3": "cannot keep 3 of 2", "1/0": "divide by zero", "6/(1d3-2)": "divide by zero",
		"600d2+600d2": "more than 1000 dice", "99999*99999": "could pass", "99999999999999999999": "could pass",
		strings.Repeat("(", 17) + "1" + strings.Repeat(")", 17): "nested", strings.Repeat("1+", 200) + "1": "longer",
	} {
		if _, err := Parse(notation); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: error %v, want %q", notation, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("4d6k3*(2-d8)/-3d4")
	f.Fuzz(func(t *testing.T, notation string) {
		expr, err := Parse(notation)
		if err != nil {
			return
		}
		stream := random.New(1, 1)
		twin := stream
		n := expr.Roll(&stream)
		if n < expr.Min() || n > expr.Max() {
			t.Errorf("rolled %d, outside %d to %d", n, expr.Min(), expr.Max())
		}
		if again, err := Parse(expr.String()); err == nil && again.Roll(&twin) != n {
			t.Errorf("%s rolls differently", expr)
		}
	})
}
