package modernuo

import (
	"iter"
	"path"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/engine/geo"
)

func isCfg(name string) bool { return strings.EqualFold(path.Ext(name), ".cfg") }

// lines yields each line of a .cfg source that is neither blank nor a comment, trimmed, as a value
// at which to report.
func (m *importer) lines(source Source) iter.Seq[*document.Value] {
	return func(yield func(*document.Value) bool) {
		text, top := m.read(source)
		number := 0
		for text := range strings.Lines(strings.ReplaceAll(string(text), "\r", "\n")) {
			number++
			line := *top
			line.Line, line.Kind, line.Text = number, document.String, strings.TrimSpace(text)
			if line.Text != "" && line.Text[0] != '#' && !yield(&line) {
				return
			}
		}
	}
}

// cutNumbers takes so many whole numbers, decimal or hexadecimal, off the front of a text.
func cutNumbers(text string, count int) (numbers []int, rest string, ok bool) {
	for range count {
		word := text
		if end := strings.IndexAny(text, " \t"); end >= 0 {
			word = text[:end]
		}
		n, isNumber := document.ParseInt(word)
		if !isNumber || n < -far || n > far {
			return nil, "", false
		}
		numbers, text = append(numbers, n), strings.TrimSpace(text[len(word):])
	}
	return numbers, text, true
}

func pointOf(numbers []int) geo.Point { return geo.Point{X: numbers[0], Y: numbers[1], Z: numbers[2]} }

// isOn reports whether a point is on a facet, and otherwise says that what stands there is left out.
func isOn(facet geo.Facet, p geo.Point, at *document.Value) bool {
	width, height := facet.Size()
	on := p.X >= 0 && p.X < width && p.Y >= 0 && p.Y < height && p.Z >= geo.MinZ && p.Z <= geo.MaxZ
	if !on {
		at.Warnf("left out: %d, %d, %d is off %s", p.X, p.Y, p.Z, facet)
	}
	return on
}
