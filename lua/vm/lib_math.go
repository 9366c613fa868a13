package vm

import (
	"math"

	"moonstone/engine/random"
)

func (vm *VM) openMath() {
	module := vm.openModule("math", library{
		{"abs", unary(math.Abs)}, {"ceil", unary(math.Ceil)}, {"floor", unary(math.Floor)},
		{"sqrt", unary(math.Sqrt)}, {"exp", unary(math.Exp)}, {"log", mathLog}, {"pow", binary(power)},
		{"sin", unary(math.Sin)}, {"cos", unary(math.Cos)}, {"tan", unary(math.Tan)},
		{"asin", unary(math.Asin)}, {"acos", unary(math.Acos)}, {"atan", unary(math.Atan)},
		{"atan2", binary(math.Atan2)},
		{"sinh", unary(math.Sinh)}, {"cosh", unary(math.Cosh)}, {"tanh", unary(math.Tanh)},
		{"deg", unary(func(x float64) float64 { return x / (math.Pi / 180) })},
		{"rad", unary(func(x float64) float64 { return x * (math.Pi / 180) })},
		{"fmod", mathFmod}, {"modf", mathModf}, {"frexp", mathFrexp},
		{"ldexp", func(c *Call) { c.give(packNumber(math.Ldexp(c.numberArg(1), c.intArg(2)))) }},
		{"min", extreme(func(x, best float64) bool { return x < best })},
		{"max", extreme(func(x, best float64) bool { return x > best })},
		{"random", mathRandom},
		{"randomseed", func(c *Call) { vm.random = random.New(vm.options.Seed, hashNumber(c.numberArg(1))) }},
	})
	module.setField("pi", packNumber(math.Pi))
	module.setField("huge", packNumber(math.Inf(1)))
}

func unary(f func(float64) float64) Function {
	return func(c *Call) { c.give(packNumber(f(c.numberArg(1)))) }
}

func binary(f func(float64, float64) float64) Function {
	return func(c *Call) { c.give(packNumber(f(c.numberArg(1), c.numberArg(2)))) }
}

func extreme(beats func(x, best float64) bool) Function {
	return func(c *Call) {
		best := c.numberArg(1)
		c.Charge(c.count / slotsPerUnit)
		for n := 2; n <= c.count; n++ {
			if x := c.numberArg(n); beats(x, best) {
				best = x
			}
		}
		c.give(packNumber(best))
	}
}

func mathLog(c *Call) {
	switch x := c.numberArg(1); {
	case c.arg(2).IsNil():
		c.give(packNumber(math.Log(x)))
	case c.numberArg(2) == 10:
		// Go's logarithm of 1000 is a little short of 3, and scripts count digits with it.
		log := math.Log10(x)
		if whole := math.Round(log); power(10, whole) == x {
			log = whole
		}
		c.give(packNumber(log))
	default:
		c.give(packNumber(math.Log(x) / math.Log(c.numberArg(2))))
	}
}

func mathFmod(c *Call) {
	x, y := c.numberArg(1), c.numberArg(2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	c.Charge(max(high-low, 0)) // Go takes a step for each bit between them
	c.give(packNumber(math.Mod(x, y)))
}

func mathModf(c *Call) {
	whole, fraction := math.Modf(c.numberArg(1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	c.give(packNumber(whole), packNumber(fraction))
}

func mathFrexp(c *Call) {
	fraction, exponent := math.Frexp(c.numberArg(1))
	c.give(packNumber(fraction), packInt(exponent))
}

func mathRandom(c *Call) {
	r := c.th.vm.random.Float64()
	if c.count == 0 {
		c.give(packNumber(r))
		return
	}
	if c.count > 2 {
		c.Raise("wrong number of arguments")
	}
	low := 1.0
	if c.count == 2 {
		low = c.numberArg(1)
	}
	high := c.numberArg(c.count)
	if !(low <= high) {
		c.RaiseArg(c.count, "interval is empty")
	}
	c.give(packNumber(math.Floor(r*(high-low+1)) + low))
}
