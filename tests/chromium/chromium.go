// Package chromium drives a headless Chromium for a test, with a player's mouse and keyboard.
package chromium

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const (
	width, height = 1280, 720
	// patience is how long the page may take before the test is declared hung.
	patience = 45 * time.Second
)

// Page is one tab of a browser of its own. An exception or a console error in it fails the test.
type Page struct {
	// Pump, if set, is called again and again while the test waits, to keep the server going.
	Pump func()

	t   testing.TB
	ctx context.Context
}

// Point is a place on the page.
type Point struct{ X, Y float64 }

// Require skips the test if it is short or there is no Chromium, and gives Chromium's path. In CI
// the lack of one is a failure.
func Require(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("a browser test is not short")
	}
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "" {
		tb.Fatalf("CI must install Chromium: %v", err)
	} else if err != nil {
		tb.Skip("install chromium on the PATH to run the browser tests")
	}
	return path
}

// Open starts a browser at a URL, and closes it when the test ends.
func Open(tb testing.TB, url string) *Page {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(Require(tb)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == "error" {
				tb.Errorf("the page's console: %s", message)
			}
		}
	}()
	tb.Cleanup(func() {
		closeTab()
		stop()
		<-heard
	})
	p := &Page{t: tb, ctx: ctx}
	p.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return p
}

func run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func (p *Page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

// Eval gives the value of a JavaScript expression, which may await. In it, $ is querySelector.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T]("(async $ => ("+expression+"))(s => document.querySelector(s))", chromedp.EvalAwaitPromise))
}

// Until pumps until done reports true.
func (p *Page) Until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("hung waiting for %s; the page says:\n%s", what, Eval[string](p, "document.body.innerText"))
		}
		if p.Pump != nil {
			p.Pump()
		}
	}
}

// Await pumps until an expression, formatted as by fmt.Sprintf, is true.
func (p *Page) Await(format string, args ...any) {
	p.t.Helper()
	expression := fmt.Sprintf(format, args...)
	p.Until(expression, func() bool { return Eval[bool](p, "Boolean("+expression+")") })
}

// Find awaits a visible element that matches a selector and holds the text, and gives its middle.
func (p *Page) Find(selector, text string) Point {
	p.t.Helper()
	found := fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.checkVisibility() && e.textContent.includes(%q))", selector, text)
	var at *Point
	p.Until(fmt.Sprintf("%s with %q", selector, text), func() bool {
		at = Eval[[]*Point](p, "["+found+"?.getBoundingClientRect()].map(r => r ? {X: r.x + r.width / 2, Y: r.y + r.height / 2} : null)")[0]
		return at != nil
	})
	return *at
}

// Screenshot is the page as a PNG.
func (p *Page) Screenshot() []byte { return run(p, chromedp.CaptureScreenshot()) }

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
