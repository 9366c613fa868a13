package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A chart's size, and the edges of its plot, in the units of its view box.
const (
	chartWidth, chartHeight = 540.0, 280.0
	plotLeft, plotRight     = 58.0, chartWidth - 22
	plotTop, plotBottom     = 12.0, chartHeight - 42
	// barLeft and barRight leave room for a name and a value.
	barLeft, barRight = 124.0, chartWidth - 124
	barPitch          = 26.0
)

type point struct{ X, Y float64 }

// series is a line, with any dots that it runs among.
type series struct {
	Name       string
	Colour     int
	Line, Dots []point
}

// mark is a labelled place along an axis.
type mark struct {
	At    float64
	Label string
}

// plot is a chart of lines. Its points are in the units of the view box.
type plot struct {
	Title, Note, XLabel, YLabel string
	XMarks, YMarks              []mark
	Series                      []series
	Limit                       *mark
}

// axis places values between two coordinates.
type axis struct {
	low, high, from, to float64
	logarithmic         bool
}

// newAxis spans the values: from 0 to a round number or, if it is logarithmic, with a little to spare.
func newAxis(values []float64, logarithmic bool, from, to float64) axis {
	a := axis{high: slices.Max(values), from: from, to: to}
	if least := slices.Min(values); logarithmic && least > 0 {
		a.low, a.high, a.logarithmic = least/1.2, a.high*1.2, true
	} else if a.high > 0 {
		a.high = math.Ceil(a.high/a.step()) * a.step()
	} else {
		a.high = 1
	}
	return a
}

// step is a round distance between the marks of a linear axis.
func (a axis) step() float64 {
	power := math.Pow(10, math.Floor(math.Log10(a.high/6)))
	for _, step := range []float64{power, 2 * power, 5 * power} {
		if a.high/step <= 6 {
			return step
		}
	}
	return 10 * power
}

func (a axis) place(value float64) float64 {
	share := value / a.high
	if a.logarithmic {
		share = math.Log(value/a.low) / math.Log(a.high/a.low)
	}
	return math.Round(10*(a.from+share*(a.to-a.from))) / 10
}

func (a axis) marks() (marks []mark) {
	var values []float64
	if a.logarithmic {
		factors := []float64{1, 2, 5}
		switch span := a.high / a.low; {
		case span > 2000:
			factors = factors[:1]
		case span < 5:
			factors = []float64{1, 1.5, 2, 3, 4, 5, 6, 8}
		}
		for power := math.Pow(10, math.Floor(math.Log10(a.low))); power <= a.high; power *= 10 {
			for _, factor := range factors {
				values = append(values, factor*power)
			}
		}
	} else {
		for i := range 7 {
			values = append(values, float64(i)*a.step())
		}
	}
	for _, value := range values {
		if a.low <= value && value <= a.high*1.0001 {
			marks = append(marks, mark{a.place(value), short(value)})
		}
	}
	return marks
}

// scales says how a plot's axes run.
type scales struct {
	logX, logY bool
	limitMS    float64 // drawn as a line, unless it is 0
}

// with lays series out in the plot. There must be a point in them.
func (p plot) with(s scales, all ...series) *plot {
	var xs, ys []float64
	for _, one := range all {
		for _, at := range slices.Concat(one.Line, one.Dots) {
			xs, ys = append(xs, at.X), append(ys, at.Y)
		}
	}
	if s.limitMS > 0 {
		ys = append(ys, s.limitMS*1.1)
	}
	x, y := newAxis(xs, s.logX, plotLeft, plotRight), newAxis(ys, s.logY, plotBottom, plotTop)
	p.XMarks, p.YMarks = x.marks(), y.marks()
	if s.limitMS > 0 {
		p.Limit = &mark{y.place(s.limitMS), limitLabel(s.limitMS)}
	}
	place := func(points []point) (placed []point) {
		for _, at := range points {
			placed = append(placed, point{x.place(at.X), y.place(at.Y)})
		}
		return placed
	}
	for _, one := range all {
		one.Line, one.Dots = place(one.Line), place(one.Dots)
		p.Series = append(p.Series, one)
	}
	return &p
}

func limitLabel(ms float64) string { return fmt.Sprintf("%g ms tick", ms) }

// bar is a value, with a paler reach behind it if that is not 0.
type bar struct {
	Name, Label  string
	Value, Reach float64
	Y            float64
}

// bars is a chart of bars, whose values and reaches are widths in the view box.
type bars struct {
	Title, Note string
	Bars        []bar
	Height      float64
	Limit       *mark
}

// with lays bars out in the chart, and a line at limitMS unless that is 0.
func (b bars) with(limitMS float64, all ...bar) *bars {
	most := max(limitMS, math.SmallestNonzeroFloat64)
	for _, one := range all {
		most = max(most, one.Value, one.Reach)
	}
	x := axis{high: most, to: barRight - barLeft}
	for i, one := range all {
		one.Value, one.Reach, one.Y = max(1, x.place(one.Value)), x.place(one.Reach), float64(i)*barPitch+8
		b.Bars = append(b.Bars, one)
	}
	b.Height = float64(len(all))*barPitch + 28
	if limitMS > 0 {
		b.Limit = &mark{barLeft + x.place(limitMS), limitLabel(limitMS)}
	}
	return &b
}

// short writes a round number in a few characters.
func short(value float64) string {
	suffix := ""
	if value >= 1e6 {
		value, suffix = value/1e6, "M"
	} else if value >= 1e3 {
		value, suffix = value/1e3, "k"
	}
	return strconv.FormatFloat(math.Round(value*1e6)/1e6, 'f', -1, 64) + suffix
}

// figure writes a measurement with its thousands set apart, and with decimals only if it is small.
func figure(value float64) string {
	switch {
	case value == math.Round(value) || value >= 100:
	case value >= 10:
		return fmt.Sprintf("%.1f", value)
	case value >= 0.1:
		return fmt.Sprintf("%.2f", value)
	default:
		return fmt.Sprintf("%.3f", value)
	}
	digits := fmt.Sprintf("%.0f", value)
	var text strings.Builder
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 {
			text.WriteByte(',')
		}
		text.WriteRune(digit)
	}
	return text.String()
}
