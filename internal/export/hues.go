package export

import (
	"image/color"

	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
)

const hueCount = 3000

// hueSpans are the families of hues above the first thousand. Each runs from light to dark in eights.
var hueSpans = []struct {
	first, last                  int
	hue, saturation, light, dark float64
}{
	{1002, 1058, 26, 0.5, 0.8, 0.45},  // skin
	{1102, 1102, 26, 0.3, 0.25, 0.25}, // hair: dark, grey, fair, red and brown
	{1103, 1109, 30, 0.06, 0.76, 0},
	{1110, 1125, 42, 0.6, 0.7, 0.4},
	{1126, 1133, 16, 0.65, 0.5, 0.3},
	{1134, 1149, 26, 0.45, 0.42, 0.2},
	{1201, 1254, 330, 0.55, 0.75, 0.45},
	{1301, 1354, 220, 0.55, 0.7, 0.4},
	{1401, 1454, 120, 0.45, 0.65, 0.35},
	{1501, 1554, 28, 0.75, 0.68, 0.4},
	{1601, 1654, 2, 0.65, 0.62, 0.35},
	{1701, 1754, 52, 0.7, 0.7, 0.4},
	{1755, 1779, 8, 0.36, 0.62, 0.4}, // gargoyles' skin
	{1801, 1908, 34, 0.25, 0.75, 0.35},
	{2001, 2018, 100, 0.4, 0.6, 0.35},
	{2101, 2130, 200, 0.55, 0.7, 0.4},
	{2201, 2224, 90, 0.5, 0.65, 0.35},
	{2301, 2318, 28, 0.35, 0.7, 0.3},
	{2401, 2430, 215, 0.1, 0.75, 0.35},
}

// materialHues are the metals and hides, whose names promise a colour that their span lacks.
var materialHues = map[int]paint.Colour{
	0x973: 0xA88870, // dull copper
	0x966: 0x505060, // shadow iron
	0x96D: 0xE07840, // copper
	0x972: 0xB88838, // bronze
	0x8A5: 0xF8D040, // gold
	0x979: 0xE098A0, // agapite
	0x89F: 0x58B068, // verite
	0x8AB: 0x5888D8, // valorite
	0x8AC: 0x6870B0, // spined
	0x845: 0xB05848, // horned
	0x851: 0x588860, // barbed
}

// hueColour is our colour for a hue, chosen so that the numbers that shards and the client
// commonly use are what their readers expect: 33 red, 68 green, 89 blue, 902 dark, 946 grey.
func hueColour(hue int) paint.Colour {
	if hue == 1 {
		return 0 // the client gives lettering a black edge unless it is quite black itself
	}
	if hue <= 1001 {
		// Each hundred goes round the wheel in fives from dark to light, and is greyer than the last.
		i := hue - 2
		greyness, step, shade := float64(i/100)/9, float64(i%100/5), float64(i%5)/4
		angle := 240 + 20*min(step, 6) + 15*max(min(step, 10)-6, 0) + 19*max(step-10, 0)
		darkest := 0.45 - 0.42*min(greyness, 0.7)
		return paint.HSL(angle, 0.95*(1-greyness), darkest+shade*(0.3+0.42*greyness))
	}
	if c, named := materialHues[hue]; named {
		return c
	}
	for _, span := range hueSpans {
		if hue >= span.first && hue <= span.last {
			return paint.HSL(span.hue, span.saturation, span.light+(span.dark-span.light)*float64((hue-span.first)%8)/7)
		}
	}
	return paint.HSL(float64(hue*37%360), 0.4, 0.65)
}

func huesFile() []byte {
	return mul.Hues(hueCount, func(hue, level int) color.RGBA {
		if hue >= 1150 && hue <= 1154 { // the whites, which light even dark lettering
			return paint.White.Shade(0.8 + 0.2*float64(level)/31).Pixel()
		}
		return hueColour(hue).Shade(0.3 + 0.75*float64(level)/31).Pixel()
	})
}
