package chromium

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Hold presses a key, given by its code such as AltLeft, and leaves it down.
func (p *Page) Hold(code string) {
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Code: code})
}

// Release lets a held key go.
func (p *Page) Release(code string) {
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Code: code})
}

// ReduceMotion has the page's user prefer reduced motion.
func (p *Page) ReduceMotion() {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
}

func call[P any](p *Page, command cdp.Command[P, cdp.Empty], params P) {
	p.t.Helper()
	p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, params)
		return err
	}))
}
