package chromium

import (
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// BecomePhone gives the page a touch screen of a size, and loads it again.
func (p *Page) BecomePhone(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.Reload()
}

func (p *Page) touch(kind input.DispatchTouchEventType, when time.Time, fingers ...Point) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points, Timestamp: input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)})
}

// Touch puts fingers on the screen, and leaves them there.
func (p *Page) Touch(fingers ...Point) { p.touch("touchStart", time.Now(), fingers...) }

// Slide moves the fingers that are down.
func (p *Page) Slide(fingers ...Point) { p.touch("touchMove", time.Now(), fingers...) }

// Lift takes all fingers off the screen.
func (p *Page) Lift() { p.touch("touchEnd", time.Now()) }

// Tap touches a point briefly.
func (p *Page) Tap(at Point) {
	p.Touch(at)
	p.Lift()
}

// DoubleTap taps twice. The page is told that both came at once, however busy the machine is.
func (p *Page) DoubleTap(at Point) {
	now := time.Now()
	for range 2 {
		p.touch("touchStart", now, at)
		p.touch("touchEnd", now)
	}
}
