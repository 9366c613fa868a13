package chromium

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Click presses and releases the left button, unless the options say otherwise.
func (p *Page) Click(at Point, options ...chromedp.MouseOption) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(at.X, at.Y, options...))
}

// RightClick presses and releases the right button.
func (p *Page) RightClick(at Point) { p.Click(at, chromedp.ButtonRight) }

// DoubleClick clicks twice.
func (p *Page) DoubleClick(at Point) {
	p.Click(at)
	p.Click(at, chromedp.ClickCount(2))
}

// Hover moves the pointer.
func (p *Page) Hover(at Point) {
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at.X, at.Y))
}

// Drag holds the left button, and any modifier keys, from one point to another.
func (p *Page) Drag(from, to Point, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	held := []chromedp.MouseOption{chromedp.ButtonLeft, chromedp.ClickCount(1), chromedp.ButtonModifiers(modifiers...)}
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, from.X, from.Y, held...),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, to.X, to.Y, held...),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, to.X, to.Y, held...))
}

// Type presses a key for each character. Enter is \r.
func (p *Page) Type(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// Hold presses a key, given by its code such as AltLeft, and leaves it down.
func (p *Page) Hold(code string) {
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Code: code})
}

// Release lets a held key go.
func (p *Page) Release(code string) {
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Code: code})
}
