package chromium

import (
	"context"

	"github.com/chromedp/chromedp"
)

// Navigating does something that makes the browser load a page, and waits until it has.
func (p *Page) Navigating(act func()) {
	p.t.Helper()
	Eval[bool](p, "window.left = true")
	act()
	p.Until("another page to load", func() bool {
		ctx, cancel := context.WithTimeout(p.ctx, patience)
		defer cancel()
		// Between two pages there is nothing to ask, which is an error.
		loaded, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("!window.left && document.readyState == 'complete'"))
		return err == nil && loaded
	})
}
