package chromium

import (
	"context"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// ScriptTime is how much of the processor the page's scripts take while something is done.
func (p *Page) ScriptTime(during func()) (taken time.Duration) {
	p.t.Helper()
	call(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	during()
	p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		result, err := cdp.Call(ctx, target, performance.GetMetrics, cdp.Empty{})
		if err != nil {
			return err
		}
		for _, metric := range result.Metrics {
			if metric.Name == "ScriptDuration" {
				taken = time.Duration(metric.Value * float64(time.Second))
			}
		}
		return nil
	}))
	call(p, performance.Disable, cdp.Empty{})
	return taken
}
