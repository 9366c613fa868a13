package chromium

import "github.com/chromedp/chromedp"

// Resize changes the size of the browser's window.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height))
	p.Await("innerWidth == %d && await new Promise(requestAnimationFrame)", width)
}

// Reload loads the page again.
func (p *Page) Reload() { p.Navigating(func() { Eval[int](p, "setTimeout(() => location.reload())") }) }
